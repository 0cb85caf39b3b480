"""The heat map of trainees against skills. Headings sort it, and names and cells open details."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from trainer.base.names import search_key
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.questions.model import Family
from trainer.records.people import Trainee
from trainer.reports.headlines import standing_words
from trainer.reports.overview import Overview
from trainer.reports.readiness import Standing
from trainer.reports.trainee_line import TraineeLine
from ui.widgets import colours
from ui.widgets.cells import Cell, Column, LazyRows, count_cell, seconds_cell
from ui.widgets.keyboard import meant_key
from ui.widgets.meter import accuracy_level
from ui.widgets.rows import RowsView
from ui.widgets.tags import BAD, GOOD, INFO, NEUTRAL, WAITING, WARNING

STANDING_TONES = {
    Standing.EXPIRED: BAD,
    Standing.REVOKED: BAD._replace(icon="ban"),
    Standing.AWAITING: INFO,
    Standing.NEEDS_HELP: BAD._replace(icon="life-buoy"),
    Standing.PRACTISING: WAITING,
    Standing.NEW: NEUTRAL,
    Standing.READY: INFO._replace(icon="flag"),
    Standing.CERTIFIED: GOOD,
}
_STANDING_ORDER = {each: at for at, each in enumerate(Standing)}
_FILLS = ("#8b4130", "#6b5a24", "#1f6f5b")


class _MapColumn(NamedTuple):
    column: Column
    cell: Callable[[TraineeLine], str | Cell]
    order: Callable[[TraineeLine], Any]
    skills: Sequence[int] = ()


def _heat(title: str, skills: Sequence[int], share: float) -> _MapColumn:
    def cell(line: TraineeLine) -> Cell:
        found = line.share(skills)
        if found.percent is None:
            return Cell(str(found), colours.MUTED, fill="#202936")
        return Cell(str(found), fill=_FILLS[accuracy_level(found.percent)])

    def order(line: TraineeLine) -> tuple[bool, int]:
        percent = line.share(skills).percent
        return percent is None, percent or 0

    return _MapColumn(Column(title, share, is_centred=True), cell, order, skills)


def _standing(line: TraineeLine) -> Cell:
    tone = WARNING if line.certificate and line.outdated else STANDING_TONES[line.standing]
    return Cell(line.standing.label, tone=tone)


def _id_first(trainee: Trainee) -> str:
    """Put the id first, so that a narrow column cuts the name and not the id."""
    return f"({trainee.staff_id}) {trainee.name}" if trainee.staff_id else trainee.name


def _name(lines: Sequence[TraineeLine]) -> _MapColumn:
    """Only namesakes show a staff id."""
    bearers = Counter(line.trainee.name for line in lines)
    return _MapColumn(
        Column(tr("Trainee"), 2.5),
        lambda line: (
            _id_first(line.trainee) if bearers[line.trainee.name] > 1 else line.trainee.name
        ),
        lambda line: search_key(line.trainee.name),
    )


def _totals() -> list[_MapColumn]:
    return [
        _MapColumn(
            Column(tr("Answers"), 1.1, True),
            lambda line: count_cell(line.overall.answered),
            lambda line: line.overall,
        ),
        _MapColumn(
            Column(tr("Average time"), 0.9, True),
            lambda line: seconds_cell(line.mean_ms),
            lambda line: line.mean_ms or 0,
        ),
        _MapColumn(
            Column(tr("Status"), 1.5),
            _standing,
            lambda line: (_STANDING_ORDER[line.standing], line.readiness.percent or 0),
        ),
    ]


_HEAT_SHARE = 9.6
_MOST_SKILLS_ACROSS = 8
_MOST_BESIDE_ALL_TOTALS = 9
"""More columns than this take the room of every total but the standing, or headings would clip."""


def skill_views(overview: Overview) -> dict[Family, list[int]]:
    """The families, with any that is too wide to read cut into even parts."""
    views = {}
    for family, skills in overview.families.items():
        parts = ceil(len(skills) / _MOST_SKILLS_ACROSS)
        for part in range(parts):
            numbered = Family(f"{family.name}-{part + 1}", f"{family.title} {part + 1}")
            view = numbered if parts > 1 else family
            views[view] = skills[len(skills) * part // parts : len(skills) * (part + 1) // parts]
    return views


def _order_of(column: _MapColumn, lines: Sequence[TraineeLine], row: int) -> object:
    return column.order(lines[row])


class HeatMap(RowsView):
    trainee_opened = Signal(object)
    answers_opened = Signal(object, object, str)
    """A trainee, the names of some skills, and what to call those."""
    described = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Accuracy of each trainee"), [], tr("Loading…"))
        self.lines: list[TraineeLine] = []
        self._overview: Overview | None = None
        self._map_columns: Sequence[_MapColumn] = ()
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.selectionModel().currentChanged.connect(self._describe)
        self.opened.connect(self._open_cell)

    def show_overview(self, overview: Overview, family: Family | None) -> None:
        """With one of `skill_views` its skills are the columns, and otherwise the families are."""
        groups = [(each.title, skills) for each, skills in overview.families.items()]
        if family and (skills := skill_views(overview).get(family)):
            groups = [(overview.skills[at].title, [at]) for at in skills]
        every = _totals()
        totals = every if len(groups) <= _MOST_BESIDE_ALL_TOTALS else every[-1:]
        room = _HEAT_SHARE + sum(each.column.share for each in every if each not in totals)
        heats = [_heat(title, skills, room / len(groups)) for title, skills in groups]
        map_columns = (_name(overview.lines), totals[-1], *heats, *totals[:-1])
        self._overview, self._map_columns, self.lines = overview, map_columns, list(overview.lines)
        lines = self.lines
        columns = [
            each.column._replace(order=partial(_order_of, each, lines)) for each in map_columns
        ]
        self.set_columns(columns, sorted_by=1)
        self.show_rows(
            LazyRows(len(lines), lambda row: [shown.cell(lines[row]) for shown in map_columns]),
            tr("There are no trainees here yet. Add them on the People page."),
            lambda row: lines[row].trainee.label,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if meant_key(event) == Qt.Key.Key_S and self.currentIndex().isValid():
            self.sort_by(self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def _describe(self) -> None:
        index = self.currentIndex()
        if not index.isValid():
            return
        line, shown = self.lines[self.shown_rows[index.row()]], self._map_columns[index.column()]
        words = dotted(standing_words(line), line.readiness.basis)
        if shown.skills:
            answered, correct = line.share(shown.skills)
            words = tr(
                "{skill}: {correct} of {answered} correct.",
                skill=shown.column.title,
                correct=number_text(correct),
                answered=number_text(answered),
            )
        self.described.emit(dotted(line.trainee.name, words))

    def _open_cell(self, row: int) -> None:
        assert self._overview
        trainee, shown = self.lines[row].trainee, self._map_columns[self.currentIndex().column()]
        if shown.skills:
            names = {self._overview.skills[at].name for at in shown.skills}
            self.answers_opened.emit(trainee, names, shown.column.title)
        else:
            self.trainee_opened.emit(trainee)
