"""Where the class stands: who is ready, who needs help and what to teach next."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal

from trainer.engine.money import UNIT, in_currency
from trainer.i18n.formats import number_text
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.i18n.prose import dotted, labelled, sentences
from trainer.questions.model import Family
from trainer.reports.headlines import class_figures
from trainer.reports.overview import STOPPED_AFTER_DAYS, MoneyLine, Overview
from trainer.reports.scope import Scope, last_days
from trainer.reports.trainee_line import TraineeLine
from ui.app.screen import Screen
from ui.charts.bars import BarChart, mistake_bars
from ui.frames.list_bar import ListBar
from ui.supervisor.reports.checklist import Checklist
from ui.supervisor.reports.heat_map import HeatMap, skill_views
from ui.widgets.buttons import PRIMARY, QUIET, Button, shortcut
from ui.widgets.choice import Choice
from ui.widgets.labels import Figure, Label, page_heading
from ui.widgets.layouts import SPACE, Grow, card, column, grid, one_layout_pass, row
from ui.widgets.zoom import px, sized

_SPANS = (7, 30, 90)
_OTHER_DATES = "other"
_HOW = Message(
    "Click a score to see the answers. Click a name to see the trainee. Click a heading to sort."
)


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
        self.group = self._filter(tr("Group"), tr("All groups"), groups, scope.group)
        self.house = self._filter(tr("House"), tr("All houses"), houses, scope.house)
        self.dates = Choice(
            tr("Dates"), _periods(scope, today), (scope.first, scope.last), self._choose
        )
        self.family: Choice[Family | None] = Choice(
            tr("Skills"), [(tr("All skill groups"), None)], None, self._show_map
        )
        self.figures = [Figure("") for _ in range(5)]
        self.map = HeatMap()
        self.bar = ListBar(self.map, self.family)
        self.search, self.checklist = self.bar.search, Checklist()
        self.caption = Label(_HOW(), "muted", wrap=True)
        self.mistakes = BarChart(
            tr("Most common mistakes"), tr("There are no known mistakes in this period.")
        )
        self.attention = [Label(role="small", wrap=True) for _ in range(5)]
        self._lay_out()
        self.map.described.connect(self.caption.setText)
        shortcut(self, "Ctrl+P", self.export_wanted.emit, tr("Print or export the report"))
        self.setFocusProxy(self.search)

    def show_overview(self, overview: Overview) -> None:
        self.overview = overview
        for figure, (value, caption) in zip(self.figures, class_figures(overview), strict=True):
            figure.value.setText(value)
            figure.caption.setText(caption)
        views = [(tr("Skills: {group}", group=each.title), each) for each in skill_views(overview)]
        self.family.offer([(tr("All skill groups"), None), *views])
        self.mistakes.show_bars(mistake_bars(overview.mistakes))
        with one_layout_pass(self):
            for label, words in zip(self.attention, _attention(overview), strict=True):
                label.setText(words)
                label.setVisible(bool(words))
        self.caption.setText(_HOW())
        self._show_map()

    def other_keys(self) -> list[tuple[str, str]]:
        return [("S", tr("In the table: sort by the chosen column"))]

    def _filter(
        self, name: str, every: str, values: Sequence[str], chosen: str | None
    ) -> Choice[str | None]:
        options = [(every, None), *zip(values, values, strict=True)]
        return Choice(name, options, chosen, self._choose)

    def _lay_out(self) -> None:
        export = Button(tr("Report…"), self.export_wanted.emit, look=PRIMARY, icon="printer")
        more = sized(Button(tr("See all"), self.attention_wanted.emit, look=QUIET), height=26)
        teach = card(
            Label(tr("Teach next: the most common mistakes"), "strong", wrap=True),
            Grow(self.mistakes),
            gap=4,
        )
        attend = card(
            row(Label(tr("Needs attention"), "strong"), SPACE, more), *self.attention, SPACE, gap=1
        )
        filters = page_heading(tr("Overview"), self.group, self.house, self.dates, export)
        self.map.setMinimumHeight(px(170))
        self.mistakes.setMinimumHeight(px(84))
        self.setLayout(
            column(
                filters,
                self.checklist,
                grid(self.figures, len(self.figures), gap=10),
                self.bar,
                Grow(self.map),
                self.caption,
                row(Grow(teach, 3), Grow(attend, 2), gap=10),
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
        last_days(count, today): tr_plural("Last {count} day", "Last {count} days", count)
        for count in _SPANS
    }
    periods[None, None] = tr("All dates")
    periods.setdefault((scope.first, scope.last), scope.period_words)
    periods[_OTHER_DATES] = tr("Other dates…")
    return [(words, period) for period, words in periods.items()]


def _named(lines: Sequence[TraineeLine]) -> str:
    if len(lines) > 1:
        return tr("{name} and {number} more", name=lines[0].trainee.label, number=len(lines) - 1)
    return lines[0].trainee.label


def _attention(overview: Overview) -> list[str]:
    """A line is empty if it has nothing to report."""
    current = [each for each in overview.goals if each.goal.due >= overview.today]
    met, set_ = sum(each.met for each in current), sum(len(each.shares) for each in current)
    disputes = tr("Open disputes: {number}", number=len(overview.open_disputes))
    goals = tr("Goals reached: {reached} of {total}", reached=met, total=set_) if current else ""
    people = {
        tr("Certified before a rule change"): overview.outdated,
        tr("No practice for more than {number} days", number=STOPPED_AFTER_DAYS): overview.stopped,
    }
    alerts = Counter(alert.words for _, alert in overview.alerts)
    return [
        dotted(*(labelled(words, number_text(count)) for words, count in alerts.items())),
        dotted(disputes, goals),
        *(labelled(label, _named(lines)) if lines else "" for label, lines in people.items()),
        sentences(*map(_money_text, overview.money[1:])),
    ]


def _money_text(line: MoneyLine) -> str:
    return tr(
        "For every {amount} bet: {overpaid} overpaid, {underpaid} underpaid.",
        amount=in_currency(1000 * UNIT, line.currency),
        overpaid=in_currency(line.per_thousand(line.overpaid), line.currency),
        underpaid=in_currency(line.per_thousand(line.underpaid), line.currency),
    )
