"""A trainee's page, as a supervisor sees it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from trainer.reports import class_sheets, personal_sheets
from trainer.reports.headlines import personal_figures, standing_words
from trainer.reports.personal import Personal
from trainer.reports.sheet import Sheet
from ui.charts import series
from ui.charts.daily import DailyCharts
from ui.screens.heat_map import STANDING_COLOURS
from ui.screens.sheet_view import SheetView
from ui.screens.tabbed import TabbedScreen
from ui.widgets.buttons import Button
from ui.widgets.figures import Figure
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, grid, panel, row

_TOO_FEW = "A day shows here once it has ten answers."


class PersonalScreen(TabbedScreen):
    def __init__(self, title: str, subtitle: str, buttons: Sequence[Button]) -> None:
        standing, basis = Label(" ", "strong"), Label(wrap=True)
        figures = [Figure(" ") for _ in range(5)]
        charts = DailyCharts(series.ACCURACY_TITLE, series.SPEED_TITLE)
        views = {
            name: SheetView(name, empty)
            for name, empty in {
                "By day": "No answers in these days.",
                "By skill": "",
                "Mistakes": "No named mistakes in these days.",
                "Exams": "No exam has been sat yet.",
                "Certificates": "None has been issued yet.",
                "Goals": "No goal has been set.",
                "Notes": "No notes yet. The trainee does not see them in the app.",
            }.items()
        }
        tabs: dict[str, QWidget] = {
            **views,
            "By day": panel(column(Grow(charts), Grow(views["By day"]))),
        }
        above = [row(standing, Grow(basis)), grid(figures, len(figures), gap=10)]
        super().__init__(title, subtitle, tabs, buttons, above)
        self.standing, self.basis, self.figures = standing, basis, figures
        self.charts, self.views = charts, views
        self.personal: Personal | None = None
        self._unfilled: dict[SheetView, Callable[[Personal], Sheet]] = {}
        self.tabs.currentChanged.connect(self._fill_tab)

    def show_personal(self, personal: Personal) -> None:
        self.personal, line = personal, personal.line
        self.standing.say(standing_words(line), STANDING_COLOURS[line.standing])
        self.basis.setText(line.readiness.basis)
        for figure, (value, caption) in zip(self.figures, personal_figures(personal), strict=True):
            figure.value.setText(value)
            figure.caption.setText(caption)
        accuracy, speed = series.personal_series(personal)
        self.charts.accuracy.show_series(accuracy, _TOO_FEW)
        self.charts.speed.show_series(speed, _TOO_FEW)
        self._unfilled = dict(zip(self.views.values(), _SHEETS, strict=True))
        self._fill_tab()

    def _fill_tab(self) -> None:
        view = list(self.views.values())[self.tabs.currentIndex()]
        if self.personal and (make := self._unfilled.pop(view, None)):
            view.show_sheet(make(self.personal))


def _newest_days_first(personal: Personal) -> Sheet:
    days = personal_sheets.days(personal)
    return days._replace(rows=days.rows[::-1])


_SHEETS: Sequence[Callable[[Personal], Sheet]] = (
    _newest_days_first,
    personal_sheets.skills,
    lambda personal: class_sheets.mistakes(personal.overview).only("Mistake", "Times"),
    personal_sheets.exams,
    personal_sheets.certificates,
    lambda personal: class_sheets.goals(personal.overview).only(
        "Goal", "Answered", "Accuracy", "State"
    ),
    personal_sheets.notes,
)
