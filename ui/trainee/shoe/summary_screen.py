"""How a shoe went, and each round that had an error."""

from collections import Counter

from PySide6.QtCore import Signal

from trainer.coach.advice import Advice
from trainer.i18n.formats import NOTHING, number_text
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import dotted
from trainer.practice.shoe_run import ShoeRun
from ui.frames.summary import SummaryFrame
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, keyed_button
from ui.widgets.cells import Cell, Column, count_cell
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import grid
from ui.widgets.rows import RowsView

_TILE_WIDTHS = (6, 4, 7, 7)
"""Money can run to a three-letter prefix and a dozen figures."""


class ShoeSummaryScreen(SummaryFrame):
    again = Signal()
    replay_wanted = Signal(int)
    """A round's number."""

    def __init__(self, run: ShoeRun, advice: Advice) -> None:
        super().__init__()
        house, numbers = run.questions.house, sorted(run.errors)
        figures = [
            Figure(_pace_caption(run), str(run.rounds_an_hour or NOTHING)),
            Figure(tr("Mistakes per 100 decisions"), number_text(run.errors_in_100, 1)),
            Figure(tr("Overpaid"), house.money(run.overpaid)),
            Figure(tr("Underpaid"), house.money(run.underpaid)),
        ]
        tiles = grid(figures, len(figures))
        for at, width in enumerate(_TILE_WIDTHS):
            tiles.setColumnStretch(at, width)
        self.rounds = RowsView(
            tr("Rounds with a mistake"), [Column(tr("Round")), Column(tr("Mistake"), 9)]
        )
        self.rounds.show_rows(
            [(count_cell(each), Cell(_tally(run.errors[each]), colours.WRONG)) for each in numbers]
        )
        self.rounds.opened.connect(lambda index: self.replay_wanted.emit(numbers[index]))
        title = dotted(
            tr_plural("{count} round", "{count} rounds", run.rounds_finished),
            tr_plural("{count} decision", "{count} decisions", run.answered),
        )
        buttons = [Button(tr("Deal another shoe"), self.again.emit, "Enter", PRIMARY)]
        if numbers:
            buttons.append(
                keyed_button(tr("Review the mistakes"), lambda: self.rounds.opened.emit(0), "R")
            )
        heading = Label(title, "title"), Label(dotted(house.name, run.trainee.name), "muted")
        self.lay_out(heading, advice, [tiles], self.rounds, buttons)


def _pace_caption(run: ShoeRun) -> str:
    if run.table_pace is None:
        return tr("Rounds per hour, with every total called")
    return tr("Rounds per hour. A real table has about {number}.", number=run.table_pace)


def _tally(errors: Counter[str]) -> str:
    return "; ".join(f"{title} ×{n}" if n > 1 else title for title, n in errors.most_common())
