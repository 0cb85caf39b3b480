"""Where the class stands: who is ready, who needs help and what to teach next."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit

from trainer.engine.money import in_currency
from trainer.i18n.prose import counted
from trainer.questions.model import Family
from trainer.reports.headlines import class_figures
from trainer.reports.overview import STOPPED_AFTER_DAYS, Overview
from trainer.reports.scope import Scope, last_days
from trainer.reports.trainee_line import TraineeLine
from ui.app.screen import Screen
from ui.charts.bars import BarChart, mistake_bars
from ui.supervisor.reports.heat_map import HeatMap, skill_views
from ui.widgets.buttons import PRIMARY, QUIET, Button, shortcut
from ui.widgets.choice import Choice
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import SPACE, Grow, card, column, grid, row
from ui.widgets.zoom import sized

_SPANS = (7, 30, 90)
_OTHER_DATES = "other"
_HOW = "A cell opens its answers, and a name its trainee. A heading, or S, sorts."


class OverviewPage(Screen):
    scope_chosen = Signal(object)
    dates_wanted = Signal()
    export_wanted = Signal()
    attention_wanted = Signal()

    def __init__(
        self, scope: Scope, groups: Sequence[str], houses: Sequence[str], today: date
    ) -> None:
        super().__init__()
        self.overview: Overview | None = None
        self.group = self._filter("Group", "All groups", groups, scope.group)
        self.house = self._filter("House", "All houses", houses, scope.house)
        self.dates = Choice(
            "Dates", _periods(scope, today), (scope.first, scope.last), self._choose
        )
        self.family: Choice[Family | None] = Choice(
            "Skills", [("Skills by family", None)], None, self._show_map
        )
        self.search = QLineEdit(placeholderText="Search by name or id", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.figures = [Figure("") for _ in range(5)]
        self.map = HeatMap()
        self.caption = Label(_HOW, "muted")
        self.mistakes = BarChart("The commonest mistakes", "No named mistakes in these days.")
        self.attention = [Label(role="small") for _ in range(5)]
        self._lay_out()
        self.search.textChanged.connect(self.map.search)
        self.map.described.connect(self.caption.setText)
        shortcut(self, "Ctrl+F", self.search.setFocus)
        shortcut(self, "Ctrl+E", self.export_wanted.emit)
        self.setFocusProxy(self.search)

    def show_overview(self, overview: Overview) -> None:
        self.overview = overview
        for figure, (value, caption) in zip(self.figures, class_figures(overview), strict=True):
            figure.value.setText(value)
            figure.caption.setText(caption)
        views = [(f"{each.title}, by skill", each) for each in skill_views(overview)]
        self.family.offer([("Skills by family", None), *views])
        self.mistakes.show_bars(mistake_bars(overview.mistakes))
        for label, words in zip(self.attention, _attention(overview), strict=True):
            label.setText(words)
            label.setVisible(bool(words))
        self.caption.setText(_HOW)
        self._show_map()

    def _filter(
        self, name: str, every: str, values: Sequence[str], chosen: str | None
    ) -> Choice[str | None]:
        options = [(every, None), *zip(values, values, strict=True)]
        return Choice(name, options, chosen, self._choose)

    def _lay_out(self) -> None:
        export = Button("Export…", self.export_wanted.emit, look=PRIMARY)
        more = sized(Button("See all", self.attention_wanted.emit, look=QUIET), height=26)
        teach = card(
            Label("Teach next: the commonest mistakes", "strong"), Grow(self.mistakes), gap=4
        )
        attend = card(
            row(Label("Needs attention", "strong"), SPACE, more), *self.attention, SPACE, gap=1
        )
        filters = row(
            Label("Overview", "title"), SPACE, self.group, self.house, self.dates, export, gap=8
        )
        self.setLayout(
            column(
                filters,
                grid(self.figures, len(self.figures), gap=10),
                row(sized(self.search, width=220), self.family, Grow(self.caption), gap=8),
                Grow(self.map),
                row(Grow(sized(teach, height=132), 6), Grow(sized(attend, height=132), 5), gap=10),
                gap=10,
                margin=(22, 14),
            )
        )

    def _show_map(self, _: object = None) -> None:
        if self.overview:
            self.map.show_overview(self.overview, self.family.value)

    def _choose(self, _: object) -> None:
        dates = self.dates.value
        if isinstance(dates, str):
            self.dates_wanted.emit()
        else:
            self.scope_chosen.emit(Scope(self.group.value, self.house.value, *dates))


def _periods(scope: Scope, today: date) -> list[tuple[str, tuple[date | None, date | None] | str]]:
    periods: dict[tuple[date | None, date | None] | str, str] = {
        last_days(count, today): f"Last {count} days" for count in _SPANS
    }
    periods[None, None] = "All time"
    periods.setdefault((scope.first, scope.last), scope.period_words)
    periods[_OTHER_DATES] = "Other dates…"
    return [(words, period) for period, words in periods.items()]


def _named(lines: Sequence[TraineeLine]) -> str:
    if len(lines) > 1:
        return f"{lines[0].trainee.label} and {len(lines) - 1} more"
    return lines[0].trainee.label if lines else "nobody"


def _attention(overview: Overview) -> list[str]:
    current = [each for each in overview.goals if each.goal.due >= overview.today]
    met, set_ = sum(each.met for each in current), sum(len(each.shares) for each in current)
    others = [
        f"{in_currency(line.per_thousand(line.overpaid), line.currency)} over and "
        f"{in_currency(line.per_thousand(line.underpaid), line.currency)} under"
        for line in overview.money[1:]
    ]
    goals = f"Goals: {met} of {set_} met" if current else "No goals set"
    return [
        f"{counted(len(overview.open_disputes), 'open dispute')}  ·  {goals}",
        f"Expiring: {_named(overview.expiring)}",
        f"Certified before a rule change: {_named(overview.outdated)}" if overview.outdated else "",
        f"Idle over {STOPPED_AFTER_DAYS} days: {_named(overview.stopped)}",
        f"Also, per 1,000: {'; '.join(others)}" if others else "",
    ]
