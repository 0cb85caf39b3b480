"""A sheet as the file has it, with a chooser above each column and a result beside each row."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.roster.choices import Field, RowRef
from trainer.roster.plan import Effect, PlannedRow
from trainer.roster.sheets import column_letter
from trainer.roster.tables import LeftOut, Line, Table
from ui.widgets import colours
from ui.widgets.cells import Cell, Column, LazyRows, Row
from ui.widgets.choice import Choice
from ui.widgets.layouts import Grow, column
from ui.widgets.rows import RowsView
from ui.widgets.tags import BAD, GOOD, NEUTRAL, WARNING
from ui.widgets.zoom import sized

_TONES = {
    Effect.BAD: BAD,
    Effect.DOUBTFUL: WARNING,
    Effect.CHANGED: GOOD,
    Effect.NEW: GOOD,
    Effect.SAME: NEUTRAL,
}
_OWN_COLUMNS = 2
"""The row's number and its result stand before the file's columns."""


class SheetGrid(QWidget):
    column_chosen = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self.view = RowsView(tr("Rows"), [Column(tr("Row"))], opens_on_click=False)
        self.choosers: list[Choice[Field]] = []
        self._lines: Sequence[Line] = ()
        self._strip = sized(QWidget(), height=38)
        self.setLayout(column(self._strip, Grow(self.view), gap=4))
        self.view.horizontalHeader().sectionResized.connect(self._place_choosers)
        self.view.horizontalScrollBar().valueChanged.connect(self._place_choosers)
        self._strip.installEventFilter(self)
        self.setFocusProxy(self.view)

    @property
    def chosen_line(self) -> Line | None:
        return None if (at := self.view.chosen_row) is None else self._lines[at]

    def show_table(self, table: Table, steps: Mapping[RowRef, PlannedRow]) -> None:
        width, used, self._lines = table.width, table.headings.columns, table.lines
        scrolled = self.view.horizontalScrollBar().value()
        self._show_choosers(table, width)
        letters = [Column(column_letter(at), 1, narrowest=184) for at in range(width)]
        self.view.set_columns(
            [Column(tr("Row"), 0), Column(tr("Result"), 0), *letters, Column(tr("Note"), 3)]
        )
        self.view.show_rows(
            LazyRows(len(table.lines), lambda at: _row(table.lines[at], steps, used, width))
        )
        self.view.horizontalScrollBar().setValue(scrolled)
        self._place_choosers()

    def choose_line(self, place: RowRef) -> None:
        scrolled = self.view.horizontalScrollBar().value()
        self.view.choose_row(
            next((at for at, each in enumerate(self._lines) if each.place == place), 0)
        )
        self.view.horizontalScrollBar().setValue(scrolled)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and watched is self._strip:
            self._place_choosers()
        if event.type() == QEvent.Type.FocusIn and isinstance(watched, Choice):
            top = max(self.view.rowAt(0), 0)
            self.view.scrollTo(
                self.view.model().index(top, _OWN_COLUMNS + self.choosers.index(watched))
            )
        return False

    def _show_choosers(self, table: Table, width: int) -> None:
        for at in range(len(self.choosers), width):
            name = tr("Column {letter}", letter=column_letter(at))
            options = [(each.label, each) for each in Field]
            chooser = Choice(name, options, Field.IGNORE, partial(self.column_chosen.emit, at))
            chooser.setParent(self._strip)
            chooser.installEventFilter(self)
            self.choosers.append(chooser)
        for at, chooser in enumerate(self.choosers):
            chooser.choose(table.headings.columns.get(at, Field.IGNORE))
            chooser.setVisible(at < width)
            chooser.setEnabled(table.is_read)

    def _place_choosers(self) -> None:
        for at, chooser in enumerate(self.choosers, _OWN_COLUMNS):
            left = self.view.columnViewportPosition(at) + self.view.frameWidth()
            chooser.setGeometry(left + 2, 0, self.view.columnWidth(at) - 4, self._strip.height())


def outcome_words(step: PlannedRow) -> str:
    """The person as they were read, and any remark."""
    if step.effect in (Effect.BAD, Effect.DOUBTFUL):
        return step.remark
    row = step.row
    days = (date_text(each) for each in (row.licence_until, row.certified_until) if each)
    return dotted((step.details or row).name, *days, step.remark)


def _row(
    line: Line, steps: Mapping[RowRef, PlannedRow], used: Mapping[int, Field], width: int
) -> Row:
    number = Cell(f"{line.place.column}{line.place.number}", colours.MUTED, value=line.place.number)
    step, is_heading = steps.get(line.place), line.read_as is LeftOut.HEADINGS
    cells = [
        Cell(
            " ".join(line.row.cell(at).split()),
            None if at in used and (step or is_heading) else colours.MUTED,
            is_strong=is_heading,
        )
        for at in range(width)
    ]
    if isinstance(line.read_as, LeftOut):
        return [number, Cell(line.read_as.label, colours.MUTED, value=0), *cells, ""]
    step = steps[line.place]
    return [number, Cell(step.effect.label, tone=_TONES[step.effect]), *cells, outcome_words(step)]
