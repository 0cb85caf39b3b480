"""The size of the long seeded tests. They run a quarter of their cases, or all with THOROUGH=1."""

import os

_STEP = 1 if os.environ.get("THOROUGH") else 4


def sweep_size(full):
    return max(min(full, 3), full // _STEP)


def sweep_of(cases, start=0):
    """Tests that share `cases` can each take a different quarter, by their `start`."""
    return list(cases)[start % _STEP :: _STEP]
