"""Figures as plain values. The screens and the commands show them, and work out none."""
