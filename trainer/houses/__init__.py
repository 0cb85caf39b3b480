"""Houses as files: the built-in ones, the settings they hold, and how those are read."""
