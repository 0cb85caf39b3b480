"""The courses and goals, above the list of who is ahead or behind."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from trainer.course.progress import CourseLine, Schedule
from trainer.course.units import Course
from trainer.i18n.formats import NOTHING
from trainer.i18n.messages import tr
from trainer.site.goals import Goal
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.widgets import colours
from ui.widgets.buttons import Button
from ui.widgets.cells import Cell, Column, Row, date_cell
from ui.widgets.layouts import SPACE, Grow, column, row
from ui.widgets.rows import RowsView
from ui.widgets.tags import BAD, GOOD, INFO, NEUTRAL
from ui.widgets.zoom import sized

_TONES = dict(zip(Schedule, (BAD, INFO, GOOD, NEUTRAL, GOOD), strict=True))


class PlanLine(NamedTuple):
    plan: Course | Goal
    whose: str
    words: str
    due: date | None


class CoursesPage(ListPage[CourseLine]):
    edit_wanted = Signal(object)
    remove_wanted = Signal(object)
    """Each carries a `PlanLine`."""

    def __init__(self, actions: Sequence[RowAction[CourseLine]], top: Sequence[QWidget]) -> None:
        columns = [
            Column(tr("Who"), 2),
            Column(tr("Course or goal"), 6, least=900),
            Column(tr("Due date"), 1),
        ]
        empty = tr("There is no course or goal yet. Trainees follow the default course.")
        plans = sized(
            RowsView(tr("Courses and goals"), columns, empty, opens_on_click=False), height=140
        )
        buttons = [
            Button(tr("Edit…"), lambda: self._with_plan(self.edit_wanted)),
            Button(tr("Remove…"), lambda: self._with_plan(self.remove_wanted)),
        ]
        listing = Listing(
            tr("Courses"),
            _columns(),
            _row,
            tr("Give a group a course, and you will see here who is ahead or behind."),
            lambda line: line.trainee.id,
        )
        super().__init__(listing, actions, top, [row(Grow(plans), column(*buttons, SPACE, gap=8))])
        self.plans, self._plan_buttons = plans, buttons
        self._plan_lines: Sequence[PlanLine] = ()
        plans.opened.connect(lambda: self._with_plan(self.edit_wanted))

    def show_plans(self, lines: Sequence[PlanLine]) -> None:
        self._plan_lines = lines
        self.plans.show_rows(
            [(Cell(each.whose, is_strong=True), each.words, date_cell(each.due)) for each in lines]
        )
        self.plans.selectRow(0)
        for button in self._plan_buttons:
            button.setEnabled(bool(lines))

    def _with_plan(self, signal: SignalInstance) -> None:
        if (at := self.plans.chosen_row) is not None:
            signal.emit(self._plan_lines[at])


def _columns() -> list[Column]:
    return [
        Column(tr("Name"), 2),
        Column(tr("Group"), 1, least=90),
        Column(tr("Status"), 1),
        Column(tr("Units finished"), 1.4, is_figure=True),
        Column(tr("Current unit"), 2.6),
        Column(tr("Due date"), 1),
        Column(tr("Goals reached"), 0.6, is_figure=True),
    ]


def _row(line: CourseLine) -> Row:
    share, reached = line.done / max(line.units, 1), sum(each.is_done for each in line.goals)
    return (
        Cell(line.trainee.label, is_strong=True),
        line.trainee.group or "",
        Cell(
            line.schedule.label,
            tone=_TONES[line.schedule],
            value=list(Schedule).index(line.schedule),
        ),
        Cell(f"{line.done}/{line.units}", colours.RIGHT, share, value=share),
        line.current.title if line.current else NOTHING,
        date_cell(line.current.unit.due if line.current else None),
        Cell(f"{reached}/{len(line.goals)}", value=reached) if line.goals else NOTHING,
    )
