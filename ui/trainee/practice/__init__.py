"""A practice run, with its lessons and its summary."""
