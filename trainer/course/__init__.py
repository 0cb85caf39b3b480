"""A trainee's course: its units, their progress, the next thing to do, and practice at home."""
