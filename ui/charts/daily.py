"""Accuracy and speed by day, side by side."""

from datetime import date

from PySide6.QtWidgets import QWidget

from trainer.i18n.messages import Message, tr
from trainer.questions.model import Drills
from trainer.reports.progress import TARGET_PERCENT, Progress, target_ms
from ui.charts.line import LineChart, Series
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, card, grid

_DAYS_SHOWN = 60
_ACCURACY = Message("Accuracy by day")
_SPEED = Message("Time for a correct answer, by day")


class DailyCharts(QWidget):
    def __init__(self, accuracy: Message = _ACCURACY, speed: Message = _SPEED) -> None:
        super().__init__()
        self.accuracy = LineChart(accuracy())
        self.speed = LineChart(speed())
        cards = [
            card(Label(chart.accessibleName(), "strong", wrap=True), Grow(chart))
            for chart in (self.accuracy, self.speed)
        ]
        self.setLayout(grid(cards, 2))

    def show_progress(self, progress: Progress, drills: Drills) -> None:
        latest = list(progress.by_day.items())[-_DAYS_SHOWN:]
        days = [(date.fromisoformat(day), each) for day, each in latest]
        percents = [(day, each.percent or 0) for day, each in days]
        seconds = [
            (day, round(each.median_ms / 1000, 1))
            for day, each in days
            if each.median_ms is not None
        ]
        target = target_ms(progress, drills)
        self.accuracy.show_series(
            Series(percents, "%", TARGET_PERCENT, ceiling=100),
            tr("Your accuracy appears here after you practise."),
        )
        self.speed.show_series(
            Series(seconds, " s", target and target / 1000),
            tr("Your speed appears here after your first correct answer."),
        )
