"""A run of practice questions."""
