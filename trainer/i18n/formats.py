"""Figures as people read them."""

from datetime import date, datetime

NOTHING = "–"


def day_words(day: date) -> str:
    return f"{day.day} {day:%b}"


def date_words(day: date) -> str:
    return f"{day_words(day)} {day.year}"


def percent_words(percent: int | None) -> str:
    return NOTHING if percent is None else f"{percent}%"


def seconds_words(ms: int | None) -> str:
    return NOTHING if ms is None else f"{ms / 1000:.1f} s"


def duration_words(ms: int) -> str:
    minutes, seconds = divmod(ms // 1000, 60)
    if minutes >= 60:
        return f"{minutes // 60} h {minutes % 60} min"
    return f"{minutes} min" if minutes else f"{seconds} s"


def moment_words(moment: datetime) -> str:
    return f"{date_words(moment.date())}, {moment:%H:%M}"


def clock_words(ms: int) -> str:
    """`14:07`, rounded up so that 0:00 means that the time is gone."""
    minutes, seconds = divmod(-(-ms // 1000), 60)
    return f"{minutes}:{seconds:02}"
