"""The trainee's first page."""
