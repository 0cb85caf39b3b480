"""The size of the long seeded tests. They run a quarter of their cases, or all with THOROUGH=1."""

import os

import pytest

IS_THOROUGH = bool(os.environ.get("THOROUGH"))
_STEP = 1 if IS_THOROUGH else 4


only_if_thorough = pytest.mark.skipif(not IS_THOROUGH, reason="slow; set THOROUGH=1")


def sweep_size(full):
    return max(min(full, 3), full // _STEP)


def sweep_of(cases, start=0):
    """Tests that share `cases` can each take a different quarter, by their `start`."""
    return list(cases)[start % _STEP :: _STEP]
