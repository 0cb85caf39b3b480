"""Figures as people read them."""

from datetime import date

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
