"""The page of drills."""
