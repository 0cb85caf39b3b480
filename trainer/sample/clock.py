"""The simulated clock of the sample class."""

from datetime import date, datetime, time, timedelta

from trainer.base.clock import Clock


def local_time(day: date, hour: int) -> datetime:
    return datetime.combine(day, time(hour)).astimezone()


class SteppedClock(Clock):
    """Moves only when told to."""

    def __init__(self, start: datetime) -> None:
        self._now = start
        self._steady_ms = 0

    def now(self) -> datetime:
        return self._now

    def steady_ms(self) -> int:
        return self._steady_ms

    def go_to(self, moment: datetime) -> None:
        self._now = moment

    def wait(self, ms: int) -> None:
        self._now += timedelta(milliseconds=ms)
        self._steady_ms += ms
