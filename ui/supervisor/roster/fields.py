"""Form fields for a group, and for picking several trainees."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QWidget

from trainer.records.people import Trainee
from trainer.roster.matching import search
from ui.supervisor.roster.page import search_box
from ui.widgets.buttons import ENTER_KEYS, Button
from ui.widgets.choice import Choice
from ui.widgets.fields import Field
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row, scrolling
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized


def group_field(groups: Sequence[str], value: str = "") -> Field:
    box = Choice("Group", [("", "")], "")
    box.addItems(groups)
    box.setEditable(True)
    box.setInsertPolicy(box.InsertPolicy.NoInsert)
    # Completing in place would turn a new "Class 1" into the existing "Class 12".
    if completer := box.completer():
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
    box.setEditText(value)
    return Field("Group: pick one, type a new one, or leave it empty", box, box.currentText)


def trainees_field(trainees: Sequence[Trainee], typed: str) -> Field:
    picker = TraineePicker(trainees, typed)
    return Field("", picker, picker.ticked)


class TraineePicker(QWidget):
    def __init__(self, trainees: Sequence[Trainee], typed: str) -> None:
        super().__init__()
        self._ticks = {each: Tick(each.label) for each in trainees}
        self._count = Label(role="muted")
        self.search = search_box()
        for trainee, tick in self._ticks.items():
            tick.show_note(trainee.group or "")
            tick.toggled.connect(self._show_count)
        self._list = panel(column(*self._ticks.values(), SPACE, gap=0))
        tick_all = Button("Tick all shown", self._tick_shown)
        top = row(Grow(self.search), tick_all, Button("Tick none", self._tick_none), gap=8)
        self.setLayout(column(top, sized(scrolling(self._list), height=240), self._count, gap=8))
        self.setFocusProxy(self.search)
        self.search.textChanged.connect(self._filter)
        self.search.setText(typed)
        self._show_count()

    def ticked(self) -> list[str]:
        return [trainee.id for trainee, tick in self._ticks.items() if tick.isChecked()]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter after a search must not send a half-filled form."""
        if not (event.key() in ENTER_KEYS and self.search.hasFocus()):
            event.ignore()

    def _filter(self) -> None:
        found = set(search(list(self._ticks), self.search.text()))
        # While the list is hidden it is laid out once, and not once for each row.
        self._list.hide()
        for trainee, tick in self._ticks.items():
            tick.setVisible(trainee in found)
        self._list.show()

    def _tick_shown(self) -> None:
        for trainee in search(list(self._ticks), self.search.text()):
            self._ticks[trainee].setChecked(True)

    def _tick_none(self) -> None:
        for tick in self._ticks.values():
            tick.setChecked(False)

    def _show_count(self) -> None:
        self._count.say(f"{len(self.ticked()):,} of {len(self._ticks):,} ticked")
