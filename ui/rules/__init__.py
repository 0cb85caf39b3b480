"""Screens that show a house's rules."""
