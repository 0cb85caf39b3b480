"""Whole rounds from a shoe, as a stream of the drills' own questions."""
