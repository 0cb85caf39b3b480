"""Pick a trainee, or add one by typing a new name."""

from collections.abc import Sequence

from PySide6.QtCore import Signal

from trainer.base.names import LONGEST_NAME
from trainer.engine.cards import parse_cards
from trainer.i18n.messages import tr
from trainer.records.people import Trainee
from ui.app.screen import Screen
from ui.table.emblem import CardsView
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, shrinkable
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row
from ui.widgets.picker import Picker
from ui.widgets.zoom import px, sized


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
        first_time = tr("Type your name to begin. Your progress is saved under that name.")
        options = [(each.label, each) for each in last_first]
        self.list: Picker[Trainee] = Picker(tr("Your name"), options, first_time)
        self.name = self.list.box
        self.name.setPlaceholderText(tr("Type your name"))
        self.name.setMaxLength(LONGEST_NAME + 1)
        self.name.setProperty("role", "large")
        self.message = Label(role="muted", wrap=True)
        self._footnote = Label(role="muted")
        self.start = shrinkable(Button("", self._start, "Enter", PRIMARY))
        self.add = shrinkable(Button("", lambda: self.added.emit(self.name.text())))
        self._lay_out(others)
        self.name.textChanged.connect(self._guess)
        self.name.returnPressed.connect(self._start)
        self.list.changed.connect(self._show_choice)
        self.list.clicked.connect(self._start)
        if last_first and last_first[0].id == last_id:
            self.list.choose(last_first[0])
        self._show_choice()
        self.setFocusProxy(self.name)

    def refuse(self, cause: str) -> None:
        self.message.say(cause, colours.WRONG)

    def show_footnote(self, text: str) -> None:
        self._footnote.say(text, colours.GOLD)

    def _lay_out(self, others: Sequence[Button]) -> None:
        titles = column(
            SPACE,
            Label("Dealer Trainer", "title"),
            Label(tr("Training for blackjack dealers"), "muted"),
            SPACE,
            gap=2,
        )
        heading = row(sized(CardsView(parse_cards("AS KH")), 96, 84), Grow(titles), gap=18)
        form = column(
            heading,
            Label(tr("Who is practising?"), "heading"),
            Grow(self.list),
            self.message,
            self.start,
            self.add,
            margin=(28, 24),
        )
        box = sized(panel(form, "card"), width=540)
        box.setMaximumHeight(px(560))
        centred = (
            row(SPACE, each, SPACE, margin=(16, 0)) for each in (Flow(*others), self._footnote)
        )
        self.setLayout(column(SPACE, Grow(row(SPACE, box, SPACE), 12), *centred, SPACE))

    def _guess(self, typed: str) -> None:
        """The button names the person, so the best match can be offered at once."""
        self.message.say("")
        people = [each for _, each in self.list.shown]
        if people and typed.strip():
            self.list.choose(max(people, key=lambda each: each.goes_by(typed)))

    def _show_choice(self) -> None:
        chosen, typed = self.list.chosen, self.name.text().strip()
        is_known = any(each.goes_by(typed) for _, each in self.list.shown)
        self.add.setVisible(chosen is not None and bool(typed) and not is_known)
        add = tr("Add {name} as a new trainee", name=typed)
        self.add.relabel(add)
        if chosen:
            self.start.relabel(tr("Continue as {name}", name=chosen.label), "Enter")
        else:
            self.start.relabel(add if typed else tr("Start"), "Enter")

    def _start(self) -> None:
        if self.list.chosen:
            self.picked.emit(self.list.chosen)
        else:
            self.added.emit(self.name.text())
