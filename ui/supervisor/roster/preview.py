"""What an import would do, for a person to see and decide before anything is stored."""

from itertools import pairwise
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from trainer.base.text_files import ENCODING_LABELS
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled, sentences
from trainer.roster.choices import Choices, DateOrder, Field, RowRef
from trainer.roster.plan import ImportPlan
from trainer.roster.sheets import HEADING_DEPTH
from trainer.roster.tables import LeftOut, Table
from ui.app.screen import Screen
from ui.supervisor.roster.grid import SheetGrid, outcome_words
from ui.supervisor.roster.problem_card import ProblemCard
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, keyed_button, shortcut
from ui.widgets.choice import Choice
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, row
from ui.widgets.tick import Tick


class PreviewScreen(Screen):
    accepted = Signal()
    cancelled = Signal()
    chosen = Signal(object)
    """Carries the `Choices` to add to those made so far."""

    def __init__(self, title: str, plan: ImportPlan) -> None:
        super().__init__()
        self.plan, self._place = plan, RowRef()
        self.grid, self._card = SheetGrid(), ProblemCard()
        self._summary, self._notes = Label(role="strong"), Label(role="muted", wrap=True)
        self._message = Label(wrap=True)
        self.accept = Button(tr("Import"), self.accepted.emit, "Ctrl+Enter", PRIMARY)
        self._cancel = keyed_button(tr("Cancel"), self.cancelled.emit, "Esc")
        self._toggle = Button("", self._toggle_row)
        self._make_choosers()
        self._choosers: list[QWidget] = [
            self.sheet,
            self._is_read,
            self.heading_row,
            self.encoding,
            self.dates,
            self.lists,
        ]
        self.setLayout(
            column(
                row(Grow(Label(title, "title")), self._summary),
                Flow(*self._choosers),
                self._notes,
                self._card,
                Grow(self.grid),
                row(self.accept, self._cancel, Grow(self._message), self._toggle),
                gap=8,
                margin=(22, 12),
            )
        )
        self._card.answered.connect(self.chosen)
        self.grid.column_chosen.connect(self._choose_column)
        self.grid.view.selectionModel().currentChanged.connect(self._show_row)
        self.grid.view.opened.connect(self._toggle.click)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            shortcut(self, keys, self.accept.click)
        self.setFocusProxy(self.grid)
        self.show_plan(plan)

    def show_plan(self, plan: ImportPlan) -> None:
        """It goes to the first problem, or else stays where it was."""
        self.plan, self._problems, reading = plan, plan.problems, plan.reading
        self._steps = {step.row.place: step for step in plan.steps}
        place = self._problems[0].place if self._problems else self._place
        self._summary.say(plan.summary)
        guess = tr("The app guessed the encoding. If names look wrong, choose another one.")
        self._notes.say(sentences(guess if reading.is_encoding_guessed else "", *reading.notes))
        self._notes.setVisible(bool(self._notes.text()))
        titles = [each.sheet.title for each in reading.tables]
        if place.sheet in titles:
            self.sheet.choose(titles.index(place.sheet))
        for chooser, value in (
            (self.encoding, reading.encoding),
            (self.dates, reading.date_order),
        ):
            chooser.setVisible(value is not None)
            if value is not None:
                chooser.choose(value)
        self.accept.setEnabled(plan.can_be_done)
        self._show_sheet(place)

    def show_busy(self) -> None:
        self.accept.setEnabled(False)
        self._message.say(tr("Please wait…"), colours.MUTED)

    def refuse(self, cause: str) -> None:
        """The choosers go back to the plan that is shown."""
        self.show_plan(self.plan)
        self._message.say(cause, colours.WRONG)

    def other_keys(self) -> list[tuple[str, str]]:
        return [("Enter", tr("Leave out the chosen row, or put it back"))]

    def showEvent(self, event: QShowEvent) -> None:
        """Tab never reaches what comes before the screen's focus proxy, so the rows come first."""
        buttons = [*self._card.controls, self.accept, self._cancel, self._toggle]
        for first, second in pairwise([self.grid.view, *buttons, *self._choosers]):
            self.setTabOrder(first, second)
        super().showEvent(event)

    @property
    def _table(self) -> Table:
        return self.plan.reading.tables[self.sheet.value]

    def _make_choosers(self) -> None:
        tables, choose = self.plan.reading.tables, self.chosen.emit
        sheets = [(labelled(tr("Sheet"), each.sheet.title), at) for at, each in enumerate(tables)]
        first = next((at for at, each in enumerate(tables) if each.is_read), 0)
        self.sheet = Choice(tr("Sheet"), sheets, first, lambda _: self._show_sheet(RowRef()))
        self._is_read = Tick(tr("Import this sheet"))
        self._is_read.clicked.connect(
            lambda on: choose(Choices(sheets={self._table.sheet.title: on}))
        )
        self.heading_row = Choice(
            tr("Heading row"),
            [("", 0)],
            0,
            lambda at: choose(Choices(heading_rows={self._table.sheet.title: at})),
        )
        encodings = [
            (f"{region()} ({name.removeprefix('Windows-')})", name)
            for name, region in ENCODING_LABELS.items()
        ]
        if (used := self.plan.reading.encoding) and used not in ENCODING_LABELS:
            encodings.append((used, used))
        self.encoding = Choice[Any](
            tr("Encoding"), encodings, None, lambda it: choose(Choices(encoding=it))
        )
        orders = [
            (tr("Dates: day first"), DateOrder.DAY_FIRST),
            (tr("Dates: month first"), DateOrder.MONTH_FIRST),
        ]
        self.dates = Choice[Any](
            tr("Order of day and month"), orders, None, lambda it: choose(Choices(date_order=it))
        )
        lists = [(tr("Import all the lists"), True), (tr("Import only the first list"), False)]
        self.lists = Choice(
            tr("Lists"), lists, True, lambda it: choose(Choices(reads_all_lists=it))
        )

    def _show_sheet(self, place: RowRef) -> None:
        table = self._table
        for widget in (self.sheet, self._is_read):
            widget.setHidden(len(self.plan.reading.tables) == 1)
        self._is_read.setChecked(table.is_read)
        numbers = (each.number for each in table.sheet.rows[:HEADING_DEPTH])
        rows = [(tr("Headings in row {number}", number=each), each) for each in numbers]
        self.heading_row.offer([(tr("There are no headings"), 0), *rows])
        self.heading_row.choose(table.headings.last_row)
        self.heading_row.setEnabled(table.is_read)
        self.lists.setHidden(None in (table.layout.second_list, table.layout.reads_all_lists))
        self.lists.choose(bool(table.layout.reads_all_lists))
        self.grid.show_table(table, self._steps)
        self.grid.choose_line(place)
        self._show_row()

    def _show_row(self) -> None:
        if not (line := self.grid.chosen_line):
            return
        self._place, step = line.place, self._steps.get(line.place)
        own = (each for each in self._problems if each.place == line.place)
        self._card.show_problem(next(own, next(iter(self._problems), None)), self._problems)
        self._toggle.relabel(tr("Leave out this row") if step else tr("Put this row back"))
        headings = self._table.headings
        self._toggle.setEnabled(
            self._table.is_read and headings.has_names and line.place.number not in headings.rows
        )
        if self._problems:
            self._message.say(tr("Nothing is imported until every question and error is settled."))
        elif not self.plan.can_be_done:
            self._message.say(tr("There is nothing to add or change."))
        else:
            self._message.say(outcome_words(step) if step else self._table.fields_words)

    def _toggle_row(self) -> None:
        if line := self.grid.chosen_line:
            self.chosen.emit(Choices(kept_rows={line.place: isinstance(line.read_as, LeftOut)}))

    def _choose_column(self, column: int, field: Field) -> None:
        choices = self._table.headings.choice_of(column, Field(field))
        self.chosen.emit(choices.for_sheet(self._table.sheet.title))
