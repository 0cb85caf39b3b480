"""What an import would do, row by row, before anything is stored."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from trainer.base.text_files import ENCODING_LABELS
from trainer.i18n.messages import tr, tr_plural
from trainer.roster.importing import Effect, ImportPlan, PlannedRow
from trainer.roster.reading import Reading
from ui.app.screen import Screen
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, keyed_button, shortcut
from ui.widgets.cells import Cell, Column, Row
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, Item, column, page, row
from ui.widgets.rows import RowsView
from ui.widgets.tags import BAD, GOOD, NEUTRAL, WARNING


def _columns() -> list[Column]:
    return [
        Column(tr("Row"), 1.3),
        Column(tr("Result"), 1.3),
        Column(tr("Name"), 2.2),
        Column(tr("Staff ID"), 1),
        Column(tr("Group"), 1.3),
        Column(tr("Note"), 4.6),
    ]


_TONES = {Effect.BAD: BAD, Effect.CHANGED: WARNING, Effect.NEW: GOOD, Effect.SAME: NEUTRAL}
_MOST_NOTES = 3


class PreviewScreen(Screen):
    accepted = Signal()
    cancelled = Signal()
    changed = Signal()
    """Another encoding or sheet was chosen."""

    def __init__(self, title: str, reading: Reading, plan: ImportPlan) -> None:
        super().__init__()
        self.encoding: str | None = None
        self.sheet: str | None = None
        self.view = RowsView(tr("Rows"), _columns(), opens_on_click=False)
        self._summary, self._notes = Label(role="heading"), Label(role="muted", wrap=True)
        self._remark, self._message = Label(wrap=True), Label(wrap=True)
        self.accept = Button(tr("Import"), self.accepted.emit, "Ctrl+Enter", PRIMARY)
        self._cancel = keyed_button(tr("Cancel"), self.cancelled.emit, "Esc")
        heading = column(Label(title, "title"), self._summary, self._notes, gap=4)
        footer = row(self.accept, self._cancel, Grow(self._message))
        self.setLayout(
            page(heading, *self._choices(reading), Grow(self.view), self._remark, footer)
        )
        self.view.selectionModel().currentChanged.connect(self._show_remark)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            shortcut(self, keys, self.accept.click)
        self.setFocusProxy(self.view)
        self.show_plan(reading, plan)

    def show_plan(self, reading: Reading, plan: ImportPlan) -> None:
        """The rows that need attention come first."""
        self.plan = plan
        self._summary.say(plan.summary)
        self._notes.say(_shortened(reading.notes))
        self.view.show_rows([_row(step) for step in plan.having(*Effect)])
        self.view.selectRow(0)
        self._set_ready(plan.can_be_done, can_cancel=True)
        if plan.having(Effect.BAD):
            self._message.say(
                tr("Correct every row with an error first. Until then, nothing is imported."),
                colours.WRONG,
            )
        else:
            self._message.say("" if plan.can_be_done else tr("There is nothing to add or change."))

    def show_busy(self) -> None:
        self._set_ready(False, can_cancel=False)
        self._message.say(tr("Please wait…"), colours.MUTED)

    def refuse(self, cause: str, *, can_retry: bool = False) -> None:
        self._set_ready(can_retry, can_cancel=True)
        self._message.say(cause, colours.WRONG)

    def _show_remark(self) -> None:
        """Shows the selected row's remark in full, since its column may cut it short."""
        cell = self.view.currentIndex().siblingAtColumn(len(_columns()) - 1)
        self._remark.say(cell.data() or "")

    def _set_ready(self, can_accept: bool, can_cancel: bool) -> None:
        self.accept.setEnabled(can_accept)
        self._cancel.setEnabled(can_cancel)

    def _choices(self, reading: Reading) -> list[Item]:
        if guess := reading.guessed_encoding:
            options = [(f"{name}, {region()}", name) for name, region in ENCODING_LABELS.items()]
            words = Label(
                tr(
                    "The app guessed the encoding {encoding}. "
                    "If names look wrong, choose another one.",
                    encoding=guess,
                ),
                wrap=True,
            )
            choice = Choice(tr("Encoding"), options, guess, self._choose_encoding)
            return [row(Grow(words), choice)]
        if len(reading.sheets) > 1:
            sheets = [(tr("All sheets"), None), *((title, title) for title in reading.sheets)]
            return [
                row(
                    Label(tr("Sheet")), Choice(tr("Sheet"), sheets, None, self._choose_sheet), SPACE
                )
            ]
        return []

    def _choose_encoding(self, encoding: str) -> None:
        self.encoding = encoding
        self.changed.emit()

    def _choose_sheet(self, sheet: str | None) -> None:
        self.sheet = sheet
        self.changed.emit()


def _shortened(notes: Sequence[str]) -> str:
    if len(notes) > _MOST_NOTES:
        notes = [
            notes[0],
            tr_plural(
                "There is {count} more sheet.", "There are {count} more sheets.", len(notes) - 2
            ),
            notes[-1],
        ]
    return "\n".join(notes)


def _row(step: PlannedRow) -> Row:
    listed = step.row
    details = [(text or "")[:200] for text in (listed.name, listed.staff_id, listed.group)]
    return [listed.place, Cell(step.effect.label, tone=_TONES[step.effect]), *details, step.remark]
