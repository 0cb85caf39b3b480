"""Forms that connect this PC to the others and restore a backup."""
