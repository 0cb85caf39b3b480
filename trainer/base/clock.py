"""The clock, which is passed in so that tests can set it, and a stopwatch that ignores sleep."""

import time
from datetime import date, datetime
from typing import NamedTuple

_LONGEST_GAP_MS = 5000
TICK_MS = 500
"""How often a running stopwatch expects `tick`."""


class Clock:
    def now(self) -> datetime:
        """The time of day, with the local offset. It can jump either way."""
        return datetime.now().astimezone()

    def today(self) -> date:
        return self.now().date()

    def steady_ms(self) -> int:
        """A count that never goes back. On some systems it stops while the PC sleeps."""
        return time.monotonic_ns() // 1_000_000


class Lap(NamedTuple):
    ms: int
    was_interrupted: bool


class Stopwatch:
    """Counts the time in which the program was awake.

    A long gap between ticks, on either clock, means that the PC slept or the program was frozen.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.restart()

    def restart(self) -> None:
        self._ms = 0
        self._was_interrupted = False
        self.skip()

    def skip(self) -> None:
        """Leave out the time since the last tick."""
        self._steady, self._wall = self._clock.steady_ms(), self._clock.now().timestamp()

    def tick(self) -> Lap:
        steady, wall = self._steady, self._wall
        self.skip()
        gap = self._steady - steady
        if max(gap, (self._wall - wall) * 1000) > _LONGEST_GAP_MS:
            self._was_interrupted = True
        else:
            self._ms += gap
        return Lap(self._ms, self._was_interrupted)

    def take(self) -> Lap:
        """The time so far. The count goes on from zero."""
        lap = self.tick()
        self._ms, self._was_interrupted = 0, False
        return lap
