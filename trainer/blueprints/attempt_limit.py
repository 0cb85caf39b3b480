"""How soon a blueprint allows another try."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import NamedTuple

from trainer.blueprints.blueprint import Blueprint
from trainer.i18n.prose import counted


class Wait(NamedTuple):
    until: datetime
    rule: str


def next_try(blueprint: Blueprint, earlier: Iterable[datetime]) -> Wait | None:
    starts, waits = sorted(earlier), []
    if starts and blueprint.days_apart:
        rule = f"Tries must be {counted(blueprint.days_apart, 'day')} apart"
        waits.append(Wait(starts[-1] + timedelta(days=blueprint.days_apart), rule))
    if len(starts) >= blueprint.tries:
        most, span = counted(blueprint.tries, "try", "tries"), counted(blueprint.tries_days, "day")
        until = starts[-blueprint.tries] + timedelta(days=blueprint.tries_days)
        waits.append(Wait(until, f"The limit is {most} in {span}"))
    return max(waits, default=None)
