"""A trainee's page, as a supervisor sees it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal

from trainer.i18n.messages import Message
from trainer.i18n.prose import dotted
from trainer.reports import class_sheets, personal_sheets
from trainer.reports.headlines import personal_figures, standing_words
from trainer.reports.office_sheets import licence_words
from trainer.reports.personal import Personal
from trainer.reports.sheet import Sheet
from ui.charts import series
from ui.charts.daily import DailyCharts
from ui.frames.tabbed import SheetView, TabbedScreen, with_list_bar
from ui.supervisor.reports.heat_map import STANDING_TONES
from ui.widgets.buttons import Button
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import Grow, column, grid, panel, row
from ui.widgets.tags import Tag

_TOO_FEW = Message("The chart shows each day that has at least ten answers.")


def _newest_days_first(personal: Personal) -> Sheet:
    days = personal_sheets.days(personal)
    return days._replace(rows=days.rows[::-1])


def _mistakes(personal: Personal) -> Sheet:
    return class_sheets.mistakes(personal.overview).only("mistake", "times")


def _goals(personal: Personal) -> Sheet:
    return class_sheets.goals(personal.overview).only("goal", "answered", "accuracy", "state")


class _Tab(NamedTuple):
    title: Message
    make_sheet: Callable[[Personal], Sheet]
    when_empty: Message


_TABS = {
    "days": _Tab(
        Message("By day"), _newest_days_first, Message("There are no answers in this period.")
    ),
    "skills": _Tab(
        Message("By skill"), personal_sheets.skills, Message("There are no answers in this period.")
    ),
    "mistakes": _Tab(
        Message("Mistakes"), _mistakes, Message("There are no known mistakes in this period.")
    ),
    "exams": _Tab(
        Message("Exams"), personal_sheets.exams, Message("This trainee has not taken an exam yet.")
    ),
    "table-tests": _Tab(
        Message("Table tests"),
        personal_sheets.table_tests,
        Message("This trainee has not had a table test yet."),
    ),
    "certificates": _Tab(
        Message("Certificates"),
        personal_sheets.certificates,
        Message("This trainee has no certificate yet."),
    ),
    "goals": _Tab(Message("Goals"), _goals, Message("This trainee has no goals.")),
    "notes": _Tab(
        Message("Notes"),
        personal_sheets.notes,
        Message("There are no notes yet. The trainee cannot see notes in the app."),
    ),
}


class PersonalScreen(TabbedScreen):
    """Each tab's table is made when the tab is first chosen."""

    opened = Signal(str, int)
    """A tab's id, and a row of its table."""

    def __init__(self, title: str, subtitle: str, buttons: Sequence[Button]) -> None:
        standing, basis = Tag(), Label(wrap=True)
        figures = [Figure(" ") for _ in range(5)]
        charts = DailyCharts(series.ACCURACY_TITLE, series.SPEED_TITLE)
        layouts = {tab: column() for tab in _TABS}
        layouts["days"].addWidget(charts, 1)
        pages = {_TABS[tab].title(): panel(layout) for tab, layout in layouts.items()}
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
        self.standing.say(line.standing.label, STANDING_TONES[line.standing])
        more = standing_words(line) if standing_words(line) != line.standing.label else ""
        self.basis.setText(dotted(more, licence_words(line.registered), line.readiness.basis))
        for figure, (value, caption) in zip(self.figures, personal_figures(personal), strict=True):
            figure.value.setText(value)
            figure.caption.setText(caption)
        accuracy, speed = series.personal_series(personal)
        self.charts.accuracy.show_series(accuracy, _TOO_FEW())
        self.charts.speed.show_series(speed, _TOO_FEW())
        self._filled.clear()
        self._fill_tab()

    def _fill_tab(self) -> None:
        tab = list(_TABS)[self.tabs.currentIndex()]
        title, make_sheet, when_empty = _TABS[tab]
        if tab not in self.views:
            self.views[tab] = SheetView(title(), when_empty())
            self.views[tab].opened.connect(partial(self.opened.emit, tab))
            self._layouts[tab].addWidget(
                self.views[tab] if tab == "days" else with_list_bar(self.views[tab]), 1
            )
        if self.personal and tab not in self._filled:
            self._filled.add(tab)
            self.views[tab].show_sheet(make_sheet(self.personal))
