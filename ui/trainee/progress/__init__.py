"""The trainee's own progress."""
