"""Form fields for a group, and for picking several trainees."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCompleter, QWidget

from trainer.base.search import find, searchable
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.records.people import Trainee
from ui.frames.list_bar import search_box
from ui.widgets.buttons import ENTER_KEYS, Button
from ui.widgets.choice import Choice
from ui.widgets.fields import Field
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row, scrolling
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized


def group_field(groups: Sequence[str], value: str = "") -> Field:
    box = Choice(tr("Group"), [("", "")], "")
    box.addItems(groups)
    box.setEditable(True)
    box.setInsertPolicy(box.InsertPolicy.NoInsert)
    # Completing in place would turn a new "Class 1" into the existing "Class 12".
    if completer := box.completer():
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
    box.setEditText(value)
    return Field(tr("Group (choose one, type a new one, or leave it empty)"), box, box.currentText)


def trainees_field(trainees: Sequence[Trainee], typed: str) -> Field:
    picker = TraineeTicks(trainees, typed)
    return Field("", picker, picker.ticked)


class TraineeTicks(QWidget):
    def __init__(self, trainees: Sequence[Trainee], typed: str) -> None:
        super().__init__()
        self._ticks = {each: Tick(each.label) for each in trainees}
        self._count = Label(role="muted")
        self.search = search_box()
        for trainee, tick in self._ticks.items():
            tick.show_note(trainee.group or "")
            tick.toggled.connect(self._show_count)
        self._list = panel(column(*self._ticks.values(), SPACE, gap=0))
        tick_all = Button(tr("Tick all shown"), self._tick_shown)
        top = row(Grow(self.search), tick_all, Button(tr("Tick none"), self._tick_none), gap=8)
        self.setLayout(column(top, sized(scrolling(self._list), height=200), self._count, gap=8))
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

    def _found(self) -> list[Trainee]:
        people = list(self._ticks)
        texts = [searchable(dotted(each.label, each.group or "")) for each in people]
        return [people[at] for at in find(texts, self.search.text())]

    def _filter(self) -> None:
        found = set(self._found())
        # While the list is hidden it is laid out once, and not once for each row.
        self._list.hide()
        for trainee, tick in self._ticks.items():
            tick.setVisible(trainee in found)
        self._list.show()

    def _tick_shown(self) -> None:
        for trainee in self._found():
            self._ticks[trainee].setChecked(True)

    def _tick_none(self) -> None:
        for tick in self._ticks.values():
            tick.setChecked(False)

    def _show_count(self) -> None:
        self._count.say(
            tr(
                "Ticked: {number} of {total}",
                number=number_text(len(self.ticked())),
                total=number_text(len(self._ticks)),
            )
        )
