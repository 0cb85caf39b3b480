"""Reports' figures as series, for the screen and for paper alike."""

from collections.abc import Mapping
from datetime import date

from drills.registry import DRILLS
from trainer.i18n.messages import Message
from trainer.reports.personal import Personal
from trainer.reports.progress import TARGET_PERCENT, Share, target_ms
from ui.charts.line import Series

ACCURACY_TITLE = Message("Accuracy, adjusted for difficulty")
SPEED_TITLE = Message("Typical time, adjusted for difficulty")


def personal_series(personal: Personal) -> tuple[Series, Series]:
    days = [(date.fromisoformat(day), each) for day, each in personal.like_for_like.items()]
    percents = [(day, each.percent) for day, each in days if each.percent is not None]
    seconds = [(day, round(each.median_ms / 1000, 1)) for day, each in days if each.median_ms]
    target = target_ms(personal.progress, DRILLS)
    speed = Series(seconds, " s", target and target / 1000)
    return Series(percents, "%", TARGET_PERCENT, 100), speed


def class_series(days: Mapping[str, Share]) -> Series:
    points = [(date.fromisoformat(day), each.answered) for day, each in days.items()]
    return Series(points, "")
