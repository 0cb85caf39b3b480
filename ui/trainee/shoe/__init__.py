"""Dealing a whole shoe."""
