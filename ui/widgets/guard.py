"""Keeps the second half of a double press from landing on the next screen."""

import time

GUARD_SECONDS = 0.2


class Guard:
    def __init__(self) -> None:
        self.raise_()

    def raise_(self) -> None:
        self._raised_at = time.monotonic()

    @property
    def is_up(self) -> bool:
        return time.monotonic() - self._raised_at < GUARD_SECONDS
