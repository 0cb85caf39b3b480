"""Pick a trainee, or add one by typing a new name."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit

from trainer.base.names import LONGEST_NAME, search_key
from trainer.engine.cards import parse_cards
from trainer.records.people import Trainee
from ui.app.screen import Screen
from ui.table.emblem import CardsView
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row
from ui.widgets.pick_list import PickList
from ui.widgets.zoom import sized

_FIRST_TIME = "Type your name to begin.\nYour progress is kept under it."


class WelcomeScreen(Screen):
    has_controls_at_bottom = True
    picked = Signal(object)
    """A `Trainee`."""
    added = Signal(str)

    def __init__(
        self, trainees: Sequence[Trainee], last_id: str | None, others: Sequence[Button]
    ) -> None:
        super().__init__()
        last_first = sorted(trainees, key=lambda each: each.id != last_id)
        self._everyone = [(search_key(each.label), each) for each in last_first]
        self._shown: list[Trainee] = []
        self.name = QLineEdit(placeholderText="Type your name", maxLength=LONGEST_NAME + 1)
        self.name.setProperty("role", "large")
        self.name.setAccessibleName("Your name")
        self.list = PickList("Trainees")
        self.message = Label(role="muted", wrap=True)
        self._footnote = Label(role="muted")
        self.start = Button("Start", self._start, "Enter", PRIMARY)
        self.add = Button("", lambda: self.added.emit(self.name.text()))
        self._lay_out(others)
        self.name.installEventFilter(self)
        self.name.textChanged.connect(self._filter)
        self.name.returnPressed.connect(self._start)
        self.list.picked.connect(lambda index: self.picked.emit(self._shown[index]))
        self._filter()
        self._choose(0 if self._shown and self._shown[0].id == last_id else None)
        self.setFocusProxy(self.name)

    def refuse(self, cause: str) -> None:
        self.message.say(cause, colours.WRONG)

    def show_footnote(self, text: str) -> None:
        self._footnote.say(text, colours.GOLD)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrow keys move through the list while the name keeps the focus."""
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() not in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            return False
        chosen, step = self.list.chosen, 1 if event.key() == Qt.Key.Key_Down else -1
        self._choose(0 if chosen is None else chosen + step)
        return True

    def _lay_out(self, others: Sequence[Button]) -> None:
        titles = column(
            SPACE,
            Label("Dealer Trainer", "title"),
            Label("Blackjack, from the dealer's side of the table", "muted"),
            SPACE,
            gap=2,
        )
        heading = row(sized(CardsView(parse_cards("AS KH")), 96, 84), Grow(titles), gap=18)
        form = column(
            heading,
            Label("Who is practising?", "heading"),
            self.name,
            Grow(self.list),
            self.message,
            self.start,
            self.add,
            margin=(28, 24),
        )
        box = sized(panel(form, "card"), 540, 540)
        rows = (row(SPACE, *items, SPACE) for items in ([box], others, [self._footnote]))
        self.setLayout(column(SPACE, *rows, SPACE))

    def _filter(self) -> None:
        typed = self.name.text()
        wanted = search_key(typed)
        found = [each for key, each in self._everyone if wanted in key]
        self._shown = sorted(found, key=lambda each: not each.goes_by(typed))
        empty = "Nobody has that name yet." if self._everyone else _FIRST_TIME
        self.list.show_options([each.label for each in self._shown], empty)
        self.message.say("")
        self._choose(0 if wanted else None)

    def _choose(self, index: int | None) -> None:
        self.list.choose(index)
        chosen, typed = self.list.chosen, self.name.text().strip()
        self.add.setVisible(
            chosen is not None and bool(typed) and not self._shown[0].goes_by(typed)
        )
        self.add.relabel(f"No, add {typed} as a new trainee")
        if chosen is not None:
            self.start.relabel(f"Continue as {self._shown[chosen].label}", "Enter")
        else:
            self.start.relabel(f"Add {typed} as a new trainee" if typed else "Start", "Enter")

    def _start(self) -> None:
        chosen = self.list.chosen
        if chosen is None:
            self.added.emit(self.name.text())
        else:
            self.picked.emit(self._shown[chosen])
