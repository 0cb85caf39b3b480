"""The list of a class that is taking an exam."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from trainer.exams.attempt_text import extra_time_words, score_words
from trainer.exams.class_exams import JoinRequest
from trainer.i18n.formats import NOTHING, countdown_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted
from trainer.sync.exam_room import RoomLine, SeatState
from ui.exam.listings import OUTCOME_TONES
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.widgets import colours
from ui.widgets.cells import Cell, Column, Row
from ui.widgets.labels import Label
from ui.widgets.layouts import column, panel
from ui.widgets.tags import BAD, GOOD, INFO, NEUTRAL, WAITING

_TONES = {
    SeatState.WAITING: WAITING,
    SeatState.INTERRUPTED: BAD,
    SeatState.ADMITTED: INFO,
    SeatState.WORKING: INFO._replace(icon="play"),
    SeatState.FINISHED: GOOD,
    SeatState.VOIDED: NEUTRAL,
    SeatState.ABSENT: NEUTRAL,
}
_HOW = Message(
    "Trainees sign in on any connected PC, open the Exam page, and choose “Join the exam”. "
    "Check that the code on their screen matches before you admit them. "
    "After an interruption, they join again on the same PC."
)


class RoomPage(ListPage[RoomLine]):
    def __init__(
        self, title: str, actions: Sequence[RowAction[RoomLine]], top: Sequence[QWidget]
    ) -> None:
        columns = [
            Column(tr("Trainee"), 2),
            Column(tr("PC")),
            Column(tr("Status")),
            Column(tr("Progress"), 3, least=260),
            Column(tr("Time left"), 2),
        ]
        empty = tr("There are no trainees in this group.")
        listing = Listing(title, columns, _row, empty, lambda line: (line.trainee.id, line.request))
        how = panel(column(Label(_HOW(), wrap=True), margin=(20, 12)), "felt")
        super().__init__(listing, actions, top, [how])
        # The page stays up while nobody is signed in, so its list cannot be exported.
        self.bar.hide()
        self.setFocusProxy(self.view)

    def show_lines(self, lines: Sequence[RoomLine]) -> None:
        """Whoever has just come to the top of the queue is selected, so that Enter admits them."""
        bar = self.view.verticalScrollBar()
        scrolled, was_first = bar.value(), _first_waiting(self.things)
        self.show_things(lines)
        bar.setValue(scrolled)
        if _first_waiting(lines) not in (None, was_first):
            self.view.choose_row(0)


def _first_waiting(lines: Sequence[RoomLine]) -> JoinRequest | None:
    return next((line.request for line in lines if line.state is SeatState.WAITING), None)


def _row(line: RoomLine) -> Row:
    attempt, status = line.attempt, line.status
    tag, progress, left = Cell(line.state.label, tone=_TONES[line.state]), Cell(""), ""
    if line.state is SeatState.WAITING and line.request:
        progress = Cell(tr("Code: {code}", code=line.request.code), is_strong=True)
    elif line.state is SeatState.FINISHED and attempt and attempt.result:
        tag = Cell(attempt.outcome.label, tone=OUTCOME_TONES[attempt.outcome])
        progress = Cell(score_words(attempt))
    elif line.is_under_way and status.asked:
        count = tr("{answered} of {total}", answered=status.answered, total=status.asked)
        progress = Cell(count, colours.BLUE, bar=min(status.answered / status.asked, 1))
        extra = (
            extra_time_words(attempt.blueprint, attempt.extra_time)
            if attempt and attempt.extra_time
            else ""
        )
        left = dotted(countdown_text(status.left_ms), extra)
    return (
        Cell(line.trainee.label, is_strong=True),
        line.request.pc if line.request else NOTHING,
        tag,
        progress,
        left,
    )
