"""Many PCs with one set of records: merging a backup, and syncing through a backend."""
