"""Starts the app, and connects its areas to the navigator."""
