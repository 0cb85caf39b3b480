"""The list of trainees, and importing it."""
