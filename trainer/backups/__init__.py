"""Backups, restoring, and checking that the records are whole."""
