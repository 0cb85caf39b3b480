"""The heat map of trainees against skills. Headings sort it, and names and cells open details."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from trainer.base.names import search_key
from trainer.i18n.formats import seconds_text
from trainer.questions.model import Family
from trainer.records.people import Trainee
from trainer.reports.headlines import standing_words
from trainer.reports.overview import Overview
from trainer.reports.readiness import Standing
from trainer.reports.trainee_line import TraineeLine
from ui.widgets import colours
from ui.widgets.meter import accuracy_level
from ui.widgets.rows import Cell, Column, LazyRows, RowsView

STANDING_COLOURS = {
    Standing.NEEDS_HELP: colours.WRONG,
    Standing.PRACTISING: colours.TEXT,
    Standing.NEW: colours.MUTED,
    Standing.READY: colours.RIGHT,
    Standing.CERTIFIED: colours.RIGHT,
}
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
    words, chance = line.standing.value, line.readiness.chance
    if line.standing is Standing.READY:
        words += f" {chance}%"
    if line.certificate and line.outdated:
        return Cell(f"{words} ⚠", colours.GOLD)
    return Cell(words, STANDING_COLOURS[line.standing])


def _id_first(trainee: Trainee) -> str:
    """Put the id first, so that a narrow column cuts the name and not the id."""
    return f"({trainee.staff_id}) {trainee.name}" if trainee.staff_id else trainee.name


def _name(lines: Sequence[TraineeLine]) -> _MapColumn:
    """Only namesakes show a staff id."""
    bearers = Counter(line.trainee.name for line in lines)
    return _MapColumn(
        Column("Trainee", 2.5),
        lambda line: (
            _id_first(line.trainee) if bearers[line.trainee.name] > 1 else line.trainee.name
        ),
        lambda line: search_key(line.trainee.name),
    )


_TOTALS = (
    _MapColumn(
        Column("Answers", 1.1, True),
        lambda line: f"{line.overall.answered:,}",
        lambda line: line.overall,
    ),
    _MapColumn(
        Column("Mean", 0.9, True),
        lambda line: seconds_text(line.mean_ms),
        lambda line: line.mean_ms or 0,
    ),
    _MapColumn(
        Column("Standing", 1.5),
        _standing,
        lambda line: (list(Standing).index(line.standing), line.readiness.percent or 0),
    ),
)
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


class HeatMap(RowsView):
    trainee_opened = Signal(object)
    answers_opened = Signal(object, object, str)
    """A trainee, the names of some skills, and what to call those."""
    described = Signal(str)

    def __init__(self) -> None:
        super().__init__("Trainees against skills", [], "Reading the records…")
        self.lines: list[TraineeLine] = []
        self._overview: Overview | None = None
        self._map_columns: Sequence[_MapColumn] = ()
        self._search, self._sort_by, self._descends = "", -1, False
        self.setSelectionBehavior(self.SelectionBehavior.SelectItems)
        self.horizontalHeader().sectionClicked.connect(self.sort_by)
        self.selectionModel().currentChanged.connect(self._describe)
        self.opened.connect(self._open_cell)

    def show_overview(self, overview: Overview, family: Family | None) -> None:
        """With one of `skill_views` its skills are the columns, and otherwise the families are."""
        groups = [(each.title, skills) for each, skills in overview.families.items()]
        if family and (skills := skill_views(overview).get(family)):
            groups = [(overview.skills[at].title, [at]) for at in skills]
        totals = _TOTALS if len(groups) <= _MOST_BESIDE_ALL_TOTALS else _TOTALS[-1:]
        room = _HEAT_SHARE + sum(each.column.share for each in _TOTALS if each not in totals)
        heats = [_heat(title, skills, room / len(groups)) for title, skills in groups]
        map_columns = (_name(overview.lines), *heats, *totals)
        if len(map_columns) != len(self._map_columns):
            self._sort_by, self._descends = len(map_columns) - 1, False
        self._overview, self._map_columns = overview, map_columns
        self._show()

    def search(self, text: str) -> None:
        self._search = search_key(text)
        self._show()

    def sort_by(self, column: int) -> None:
        self._sort_by, self._descends = column, column == self._sort_by and not self._descends
        current = self.currentIndex()
        self._show()
        if current.isValid():
            self.setCurrentIndex(self.model().index(0, column))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_S and self.currentIndex().isValid():
            self.sort_by(self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def _show(self) -> None:
        if self._overview is None:
            return
        everyone, map_columns = self._overview.lines, self._map_columns
        found = [
            line
            for line in everyone
            if not self._search or self._search in search_key(line.trainee.label)
        ]
        self.lines = lines = sorted(
            found, key=map_columns[self._sort_by].order, reverse=self._descends
        )
        columns = [shown.column for shown in map_columns]
        sorter = columns[self._sort_by]
        columns[self._sort_by] = sorter._replace(
            title=f"{sorter.title} {'▾' if self._descends else '▴'}"
        )
        self.set_columns(columns)
        empty = (
            "Nobody matches that search."
            if everyone
            else "No trainees here yet. Add them under Trainees."
        )
        self.show_rows(
            LazyRows(len(lines), lambda row: [shown.cell(lines[row]) for shown in map_columns]),
            empty,
        )

    def _describe(self) -> None:
        index = self.currentIndex()
        if not index.isValid():
            return
        line, shown = self.lines[index.row()], self._map_columns[index.column()]
        words = f"{standing_words(line)}. {line.readiness.basis}"
        if shown.skills:
            answered, correct = line.share(shown.skills)
            words = f"{shown.column.title}: {correct:,} of {answered:,} right."
        self.described.emit(f"{line.trainee.name}. {words}")

    def _open_cell(self, row: int) -> None:
        assert self._overview
        trainee, shown = self.lines[row].trainee, self._map_columns[self.currentIndex().column()]
        if shown.skills:
            names = {self._overview.skills[at].name for at in shown.skills}
            self.answers_opened.emit(trainee, names, shown.column.title)
        else:
            self.trainee_opened.emit(trainee)
