"""Choosing a shoe to deal."""

from PySide6.QtCore import Signal

from drills.next_step.lessons import order_of_a_round
from trainer.engine.house import House
from trainer.i18n.messages import tr, tr_context, tr_plural
from trainer.practice.choices import ShoeChoice
from ui.app.screen import Screen
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.choice import Choice
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, card, page, panel, row
from ui.widgets.tick import Tick


class ShoePage(Screen):
    started = Signal(object)
    """A `ShoeChoice`."""

    def __init__(self, house: House, usual: ShoeChoice) -> None:
        super().__init__()
        seats = [
            (tr_plural("{count} player", "{count} players", count), count)
            for count in range(1, house.boxes.count + 1)
        ]
        self.players = Choice(tr("Players"), seats, min(usual.players, house.boxes.count))
        self.kind = Choice(
            tr("Type of shoe"),
            [(tr("Normal shoe"), False), (tr("More rare situations"), True)],
            usual.is_rich,
        )
        self.animates = Tick(tr("Animations"), usual.animates)
        self.calls_totals = Tick(tr("Call every total"), usual.calls_totals)
        self.has_aid = Tick(tr("Help for beginners: mark the next bet"), usual.has_aid)
        order = order_of_a_round(house)
        start = Button(tr_context("deal cards", "Deal"), self._start, "Enter", PRIMARY)
        self.setLayout(
            page(
                Label(tr("Deal a shoe"), "title"),
                Label(
                    tr(
                        "Deal whole rounds until the shoe ends. "
                        "At each step, you decide what the dealer does next."
                    ),
                    "muted",
                    wrap=True,
                ),
                panel(
                    row(
                        Grow(
                            Flow(
                                self.players,
                                self.kind,
                                self.animates,
                                self.calls_totals,
                                self.has_aid,
                            )
                        ),
                        start,
                        margin=(20, 16),
                    ),
                    "felt",
                ),
                card(
                    Label(tr("Order of a round"), "heading"),
                    *(Label(f"{at}. {step}", wrap=True) for at, step in enumerate(order, 1)),
                ),
                SPACE,
            )
        )
        self.setFocusProxy(start)

    def _start(self) -> None:
        self.started.emit(
            ShoeChoice(
                self.players.value,
                self.kind.value,
                self.animates.isChecked(),
                self.calls_totals.isChecked(),
                self.has_aid.isChecked(),
            )
        )
