"""Everything that depends on the language: messages, plurals, lists, dates and numbers."""
