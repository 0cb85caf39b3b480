"""A trainee's page, as a supervisor sees it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.reports import class_sheets, personal_sheets
from trainer.reports.headlines import personal_figures, standing_words
from trainer.reports.personal import Personal
from trainer.reports.sheet import Sheet
from ui.charts import series
from ui.charts.daily import DailyCharts
from ui.screens.sheet_view import SheetView
from ui.screens.tabbed import TabbedScreen
from ui.supervisor.reports.heat_map import STANDING_COLOURS
from ui.widgets.buttons import Button
from ui.widgets.figures import Figure
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, grid, row

_TOO_FEW = "A day shows here once it has ten answers."


def _newest_days_first(personal: Personal) -> Sheet:
    days = personal_sheets.days(personal)
    return days._replace(rows=days.rows[::-1])


def _mistakes(personal: Personal) -> Sheet:
    return class_sheets.mistakes(personal.overview).only("Mistake", "Times")


def _goals(personal: Personal) -> Sheet:
    return class_sheets.goals(personal.overview).only("Goal", "Answered", "Accuracy", "State")


_TABS: dict[str, tuple[Callable[[Personal], Sheet], str]] = {
    "By day": (_newest_days_first, "No answers in these days."),
    "By skill": (personal_sheets.skills, ""),
    "Mistakes": (_mistakes, "No named mistakes in these days."),
    "Exams": (personal_sheets.exams, "No exam has been sat yet."),
    "Certificates": (personal_sheets.certificates, "None has been issued yet."),
    "Goals": (_goals, "No goal has been set."),
    "Notes": (personal_sheets.notes, "No notes yet. The trainee does not see them in the app."),
}


class PersonalScreen(TabbedScreen):
    """Each tab's table is made when the tab is first chosen."""

    opened = Signal(str, int)
    """A tab's name, and a row of its table."""

    def __init__(self, title: str, subtitle: str, buttons: Sequence[Button]) -> None:
        standing, basis = Label(" ", "strong"), Label(wrap=True)
        figures = [Figure(" ") for _ in range(5)]
        charts = DailyCharts(series.ACCURACY_TITLE, series.SPEED_TITLE)
        pages = {name: QWidget() for name in _TABS}
        layouts = {name: column(*[Grow(charts)] * (name == "By day")) for name in _TABS}
        for name, page in pages.items():
            page.setLayout(layouts[name])
        above = [row(standing, Grow(basis)), grid(figures, len(figures), gap=10)]
        super().__init__(title, subtitle, pages, buttons, above)
        self.standing, self.basis, self.figures, self.charts = standing, basis, figures, charts
        self.personal: Personal | None = None
        self.views: dict[str, SheetView] = {}
        self._layouts = layouts
        self._filled: set[str] = set()
        self.tabs.currentChanged.connect(self._fill_tab)
        self._fill_tab()

    def turn_to(self, tab: str) -> None:
        self.tabs.setCurrentIndex(list(_TABS).index(tab))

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
        self._filled.clear()
        self._fill_tab()

    def _fill_tab(self) -> None:
        name = list(_TABS)[self.tabs.currentIndex()]
        make, empty = _TABS[name]
        if name not in self.views:
            self.views[name] = SheetView(name, empty)
            self.views[name].opened.connect(partial(self.opened.emit, name))
            self._layouts[name].addWidget(self.views[name], 1)
        if self.personal and name not in self._filled:
            self._filled.add(name)
            self.views[name].show_sheet(make(self.personal))
