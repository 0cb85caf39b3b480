"""What a question is, how it is marked, and the feedback and lessons that explain it."""
