"""Computes the reports' figures. Screens and commands only display them."""
