"""Accuracy and speed by day, side by side."""

from datetime import date

from PySide6.QtWidgets import QWidget

from trainer.questions.model import Drills
from trainer.reports.progress import TARGET_PERCENT, Progress, target_ms
from ui.charts.line import LineChart, Series
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, card, grid

_DAYS_SHOWN = 60


class DailyCharts(QWidget):
    def __init__(
        self,
        accuracy: str = "Right answers, by day",
        speed: str = "Seconds for a right answer, by day",
    ) -> None:
        super().__init__()
        self.accuracy = LineChart(accuracy)
        self.speed = LineChart(speed)
        cards = [
            card(Label(chart.accessibleName(), "strong"), Grow(chart))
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
            "Each day that you practise adds a point here.",
        )
        self.speed.show_series(
            Series(seconds, " s", target and target / 1000),
            "Your speed shows here after your first right answer.",
        )
