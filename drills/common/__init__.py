"""What the lessons, mistakes and feedback of several drills share."""
