"""The welcome screen, and the ways in from it."""
