"""The list of trainees, with a search box."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.i18n.messages import Message, tr
from trainer.records.people import Trainee
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.widgets import colours
from ui.widgets.cells import Cell, Column, Row
from ui.widgets.tags import GOOD, NEUTRAL


def _columns() -> list[Column]:
    return [
        Column(tr("Name"), 3),
        Column(tr("Staff ID"), 1.5),
        Column(tr("Group"), 2),
        Column(tr("Status"), 1),
    ]


_NOBODY = Message(
    "There are no trainees yet. Add one, paste a list or import a file. "
    "Trainees can also add themselves."
)


class RosterPage(ListPage[Trainee]):
    def __init__(
        self,
        actions: Sequence[RowAction[Trainee]],
        top: Sequence[QWidget],
        beside_search: Sequence[QWidget],
    ) -> None:
        listing = Listing(tr("People"), _columns(), _row, _NOBODY(), lambda each: each.id)
        super().__init__(listing, actions, top, filters=beside_search)
        self.search = self.bar.search
        self.setFocusProxy(self.search)

    def show_roster(self, everyone: Sequence[Trainee]) -> None:
        self.show_things(sorted(everyone, key=lambda each: (each.is_erased, each.is_archived)))


def _row(trainee: Trainee) -> Row:
    colour = colours.MUTED if trainee.is_archived else None
    return [
        Cell(trainee.name, colour, is_strong=True),
        Cell(trainee.staff_id or "", colour),
        Cell(trainee.group or "", colour),
        Cell(trainee.state, tone=NEUTRAL if trainee.is_archived else GOOD),
    ]
