"""Exams: the blueprint, a sitting and its marking, disputes, and certificates."""
