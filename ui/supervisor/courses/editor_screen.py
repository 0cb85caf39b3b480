"""The units of one course, in their order."""

from PySide6.QtCore import Signal

from trainer.course.units import Course
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from ui.app.screen import Screen
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, keyed_button
from ui.widgets.cells import Cell, Column, count_cell, date_cell
from ui.widgets.dialogs import confirm_leaving
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import Grow, page
from ui.widgets.rows import RowsView


class CourseScreen(Screen):
    has_controls_at_bottom = True

    saved = Signal()
    cancelled = Signal()
    terms_wanted = Signal()
    unit_wanted = Signal()
    edit_wanted = Signal(int)

    def __init__(self, course: Course) -> None:
        super().__init__()
        self.course, self._as_saved = course, course if course.id else None
        self._terms, self.message = Label(role="muted", wrap=True), Label(wrap=True)
        columns = [Column("#", 0.3), Column(tr("Unit"), 6), Column(tr("Due date"), 2)]
        self.units = RowsView(tr("Units"), columns, tr("Add a unit."), opens_on_click=False)
        self.units.horizontalHeader().setSectionsClickable(False)
        self.units.opened.connect(self.edit_wanted)
        heading = page_heading(
            tr("Edit the course"),
            keyed_button(tr("Cancel"), self._cancel, "Esc", QUIET),
            keyed_button(tr("Save"), self.saved.emit, "Ctrl+S", PRIMARY),
        )
        buttons = Flow(
            keyed_button(tr("Move up"), lambda: self._move(-1), "Ctrl+Up", icon="arrow-up"),
            keyed_button(tr("Move down"), lambda: self._move(1), "Ctrl+Down", icon="arrow-down"),
            Button(tr("Edit…"), self._edit, "Enter"),
            keyed_button(tr("Remove"), self._remove, "Del"),
            Button(tr("Add a unit…"), self.unit_wanted.emit, icon="plus"),
            Button(tr("Group and dates…"), self.terms_wanted.emit, icon="calendar"),
        )
        self.setLayout(page(heading, self._terms, Grow(self.units), self.message, buttons))
        self.setFocusProxy(self.units)
        self.show_course(course, 0)

    def show_course(self, course: Course, chosen: int) -> None:
        self.course = course
        start = date_text(course.start) if course.start else ""
        self._terms.setText(tr("For: {group}. Start date: {date}.", group=course.whose, date=start))
        self.message.setText("")
        self.units.show_rows(
            [
                (count_cell(at), Cell(unit.title, is_strong=True), date_cell(unit.due))
                for at, unit in enumerate(course.units, 1)
            ]
        )
        if course.units:
            self.units.choose_row(min(chosen, len(course.units) - 1))

    def refuse(self, cause: str) -> None:
        self.message.say(cause, colours.WRONG)

    def may_close(self) -> bool:
        return self.course == self._as_saved or confirm_leaving(self)

    def _move(self, step: int) -> None:
        at = self.units.chosen_row
        if at is not None and 0 <= at + step < len(self.course.units):
            self.show_course(self.course.moved(at, at + step), at + step)

    def _edit(self) -> None:
        if (at := self.units.chosen_row) is not None:
            self.edit_wanted.emit(at)

    def _remove(self) -> None:
        if (at := self.units.chosen_row) is not None:
            self.show_course(self.course.spliced(at, 1), at)

    def _cancel(self) -> None:
        if self.may_close():
            self.cancelled.emit()
