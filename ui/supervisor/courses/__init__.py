"""Courses and goals, and who is ahead or behind."""
