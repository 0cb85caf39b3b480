"""How a shoe went, and each round that had an error."""

from collections import Counter

from PySide6.QtCore import Signal

from trainer.i18n.formats import NOTHING
from trainer.i18n.prose import counted
from trainer.practice.shoe_run import ShoeRun
from ui.frames.summary import SummaryFrame
from ui.widgets import colours
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import grid
from ui.widgets.rows import Cell, Column, RowsView

_TILE_WIDTHS = (3, 4, 7, 7)
"""Money can run to a three-letter prefix and a dozen figures."""


class ShoeSummaryScreen(SummaryFrame):
    replay_wanted = Signal(int)
    """A round's number."""

    def __init__(self, run: ShoeRun) -> None:
        super().__init__()
        house, numbers = run.questions.house, sorted(run.errors)
        figures = [
            Figure("rounds an hour", str(run.rounds_an_hour or NOTHING)),
            Figure("errors in 100 decisions", f"{run.errors_in_100:.1f}"),
            Figure("overpaid", house.money(run.overpaid)),
            Figure("underpaid", house.money(run.underpaid)),
        ]
        tiles = grid(figures, len(figures))
        for at, width in enumerate(_TILE_WIDTHS):
            tiles.setColumnStretch(at, width)
        self.rounds = RowsView(
            "Rounds with an error", [Column("Round"), Column("What went wrong", 9)], "A clean shoe."
        )
        self.rounds.show_rows(
            [(str(each), Cell(_tally(run.errors[each]), colours.WRONG)) for each in numbers]
        )
        self.rounds.opened.connect(lambda index: self.replay_wanted.emit(numbers[index]))
        title = f"{counted(run.rounds_finished, 'round')}, {counted(run.answered, 'decision')}"
        self.lay_out(
            (title, f"{house.name}  ·  {run.trainee.name}"),
            [tiles, Label("Rounds with an error: choose one to replay it", "strong")],
            self.rounds,
            again="Deal another",
            review="Replay the first",
        )


def _tally(errors: Counter[str]) -> str:
    return "; ".join(f"{title} ×{n}" if n > 1 else title for title, n in errors.most_common())
