"""The first page of a trainee, with their course, and the introduction before it."""
