"""The list of everyone's certification, with its counts and filters."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.i18n.formats import NOTHING, number_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted
from trainer.reports.register import Certification, RegisterLine
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.widgets import colours
from ui.widgets.cells import Cell, Column, Row, date_cell
from ui.widgets.choice import Choice
from ui.widgets.labels import Figure
from ui.widgets.layouts import grid
from ui.widgets.tags import BAD, GOOD, INFO, NEUTRAL, WAITING

_TONES = {
    Certification.EXPIRED: BAD,
    Certification.REVOKED: BAD._replace(icon="ban"),
    Certification.AWAITING: INFO,
    Certification.DUE: WAITING,
    Certification.CERTIFIED: GOOD,
    Certification.NONE: NEUTRAL,
}
_COUNTS = (
    (Message("Certified"), (Certification.CERTIFIED,)),
    (Message("Due in 90 days"), (Certification.DUE,)),
    (Message("Expired or revoked"), (Certification.EXPIRED, Certification.REVOKED)),
    (Message("Waiting for sign-off"), (Certification.AWAITING,)),
    (Message("Not certified"), (Certification.NONE,)),
)


class RegisterPage(ListPage[RegisterLine]):
    def __init__(
        self,
        groups: Sequence[str],
        actions: Sequence[RowAction[RegisterLine]],
        top: Sequence[QWidget],
    ) -> None:
        columns = [
            Column(tr("Name"), 2),
            Column(tr("Group"), least=90),
            Column(tr("Status")),
            Column(tr("Valid until")),
            Column(tr("Table test")),
            Column(tr("Licence ends")),
            Column(tr("Next step"), least=190),
        ]
        empty = tr("There is nobody to show. Change the filters, or add people on the People page.")
        self.lines: Sequence[RegisterLine] = ()
        self.figures = [Figure(caption()) for caption, _ in _COUNTS]
        self.group: Choice[str | None] = Choice(
            tr("Group"),
            [(tr("All groups"), None), *zip(groups, groups, strict=True)],
            None,
            lambda _: self._filter(),
        )
        statuses = [(tr("Any status"), None), *((each.label, each) for each in Certification)]
        self.status: Choice[Certification | None] = Choice(
            tr("Status"), statuses, None, lambda _: self._filter()
        )
        listing = Listing(tr("Register"), columns, _row, empty, lambda line: line.trainee.id)
        super().__init__(
            listing,
            actions,
            top,
            [grid(self.figures, len(self.figures), gap=10)],
            [self.group, self.status],
        )
        self.setFocusProxy(self.bar.search)

    def show_register(self, lines: Sequence[RegisterLine]) -> None:
        self.lines = lines
        self._filter()

    def _filter(self) -> None:
        in_group = [line for line in self.lines if self.group.value in (None, line.trainee.group)]
        for figure, (_, statuses) in zip(self.figures, _COUNTS, strict=True):
            count = sum(line.status in statuses for line in in_group)
            figure.value.say(
                number_text(count), _TONES[statuses[0]].colour if count else colours.MUTED
            )
        self.show_things([line for line in in_group if self.status.value in (None, line.status)])


def _row(line: RegisterLine) -> Row:
    until, test = date_cell(line.valid_until), line.table_test
    if line.is_earlier_record:
        until = Cell(dotted(until.text, tr("Earlier record")), value=line.valid_until)
    return (
        Cell(line.trainee.label, is_strong=True),
        line.trainee.group or "",
        Cell(line.status_words, tone=_TONES[line.status]),
        until,
        Cell(test.result, None if test.passed else colours.WRONG)
        if test
        else Cell(NOTHING, colours.MUTED),
        date_cell(line.licence.until, colours.WRONG if line.licence_is_ending else None),
        Cell(line.next_step.label if line.next_step else "", colours.GOLD),
    )
