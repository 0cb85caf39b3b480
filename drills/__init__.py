"""The drills. Only `drills.api` is public; every other module is internal."""
