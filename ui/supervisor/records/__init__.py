"""Backups and sync, as a supervisor manages them."""
