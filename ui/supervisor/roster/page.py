"""The list of trainees, with a search box."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from trainer.i18n.prose import counted
from trainer.records.people import Trainee
from trainer.roster.matching import search
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.widgets import colours
from ui.widgets.layouts import Grow, row
from ui.widgets.rows import Cell, Column, Row

_COLUMNS = [Column("Name", 3), Column("Staff id", 1.5), Column("Group", 2), Column("State", 1)]
_NOBODY = "No trainees yet. Add one, paste a list or import a file. They can also add themselves."


def search_box() -> QLineEdit:
    box = QLineEdit(placeholderText="Search by name, staff id, group or state")
    box.setAccessibleName("Search")
    return box


class RosterPage(ListPage[Trainee]):
    def __init__(
        self,
        actions: Sequence[RowAction[Trainee]],
        top: Sequence[QWidget],
        beside_search: Sequence[QWidget],
    ) -> None:
        box = search_box()
        listing = Listing("Trainees", _COLUMNS, _row, _NOBODY)
        super().__init__(listing, actions, top, [row(Grow(box), *beside_search)])
        self.search = box
        self._everyone: Sequence[Trainee] = ()
        box.textChanged.connect(self._filter)
        box.returnPressed.connect(self.view.setFocus)
        self.setFocusProxy(box)

    def show_roster(self, everyone: Sequence[Trainee]) -> None:
        """The search stays as typed, and the chosen person stays chosen."""
        self._everyone = sorted(everyone, key=lambda each: (each.is_erased, each.is_archived))
        empty = "Nobody matches that search." if everyone else _NOBODY
        self._listing = self._listing._replace(empty=empty)
        chosen = self.chosen
        self._filter()
        ids = [each.id for each in self.things]
        if chosen and chosen.id in ids:
            self.view.selectRow(ids.index(chosen.id))

    def _filter(self) -> None:
        found, everyone = search(self._everyone, self.search.text()), self._everyone
        self.show_things(found)
        archived = sum(each.is_archived for each in everyone)
        parts = [counted(len(everyone) - archived, "active trainee")]
        if archived:
            parts.append(f"{archived:,} archived")
        if len(found) < len(everyone):
            parts.append(f"{len(found):,} found")
        self.note.say("  ·  ".join(parts))


def _row(trainee: Trainee) -> Row:
    colour = colours.MUTED if trainee.is_archived else None
    texts = (trainee.name, trainee.staff_id or "", trainee.group or "", trainee.state)
    return [Cell(text, colour) for text in texts]
