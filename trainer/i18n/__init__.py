"""Words that depend on the language: plurals, lists, dates and figures."""
