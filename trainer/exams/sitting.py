"""A sitting in progress. All of its state is rebuilt from the records, so it can be resumed."""

import json
from collections import Counter
from collections.abc import Callable
from contextlib import suppress

from trainer.base.clock import Stopwatch
from trainer.base.errors import NotSaved
from trainer.engine.notation import Json
from trainer.exams.attempts import Attempt
from trainer.exams.chain import Chain
from trainer.questions.marking import mark
from trainer.questions.model import Answer, Drills, Question
from trainer.records import Records
from trainer.records.answers import AnswerFacts, Mode, RunFacts
from trainer.records.sittings import GivenRow, LinkKind
from trainer.records.store import new_id
from trainer.site.entries import Act
from trainer.site.keys import Signer
from trainer.site.ledger import sign_entry

CHECKPOINT_MS = 3000


class Sitting:
    """`submit`, `skip` and `hand_in` each need `save`, called until it stops raising `NotSaved`.

    The clock runs from `start_clock`, and stands still while something waits to be saved.
    """

    def __init__(
        self, records: Records, attempt: Attempt, drills: Drills, signer: Signer | None
    ) -> None:
        self.id, self.attempt = attempt.id, attempt
        self._chain = Chain(records, self.id, signer)
        self.form = records.sittings.form(self.id, attempt.house_version, drills, self._chain.links)
        self.house = self.question(1).table.house
        self.used_ms = attempt.used_ms
        self.is_finished = attempt.result is not None
        self.is_changing = False
        """Whether the last answered question is back on show."""
        self._records = records
        self._given = records.sittings.given(self.id, self._chain.links)
        self._skipped_at = {
            json.loads(link.body)["position"]: link.number
            for link in self._chain.links
            if link.kind == LinkKind.SKIP
        }
        self._watch: Stopwatch | None = None
        self._ms_on = Counter({position: row.taken_ms for position, row in self._given.items()})
        self._interrupted_on: set[int | None] = set()
        self._unrecorded_causes: list[str] = []
        self._unsaved: Callable[[], None] | None = None
        self._waited_ms: int | None = None
        """How long the clock has stood still since a save failed."""

    @property
    def questions(self) -> list[Question]:
        return [each.question for each in self.form]

    @property
    def positions(self) -> range:
        """Those that the clock is running for."""
        return range(1, len(self.form) + 1)

    @property
    def is_between_parts(self) -> bool:
        return False

    @property
    def left_ms(self) -> int:
        return max(0, self.attempt.allowed_ms - self.used_ms)

    @property
    def answered(self) -> int:
        return len(self._given)

    @property
    def waiting(self) -> list[int]:
        """The unanswered positions, in the order in which they come. A skipped one goes last."""
        positions = (at for at in self.positions if at not in self._given)
        return sorted(positions, key=lambda at: self._skipped_at.get(at, 0))

    @property
    def last_answered(self) -> int | None:
        return next(reversed(self._given), None)

    @property
    def position(self) -> int | None:
        """The question on show. None once all are answered."""
        return self.last_answered if self.is_changing else next(iter(self.waiting), None)

    def question(self, position: int) -> Question:
        return self.form[position - 1].question

    def entry(self, position: int) -> Answer:
        return self._given[position].entry

    def start_clock(self) -> None:
        self._watch = Stopwatch(self._records.clock)

    def set_extra_time(self, extra_time: int) -> None:
        self._count_time()
        self.attempt = self.attempt._replace(extra_time=extra_time)

    def note_resumed(self) -> None:
        """Put on the record that the sitting had stopped. May raise `NotSaved`."""
        self._interrupted_on.add(self.position)
        self._add_link(new_id(), LinkKind.INTERRUPTED, {"cause": "closed"})

    def tick(self) -> None:
        self._count_time()
        last_saved = self._chain.links[-1].used_ms if self._chain.links else 0
        if self._unrecorded_causes or self.used_ms - last_saved >= CHECKPOINT_MS:
            self.checkpoint()

    def checkpoint(self) -> None:
        """Save the time used. If that fails, the next one makes up for it."""
        self._count_time()
        if self._is_running and not self._unsaved:
            with suppress(NotSaved):
                self._record_interruptions()
                self._add_link(new_id(), LinkKind.TIME, {})

    def change_last(self) -> None:
        """Bring back the last answered question, or if it is back already, leave it as it is."""
        self._count_time()
        self.is_changing = not self.is_changing and self.last_answered is not None

    def submit(self, entry: Answer) -> None:
        self._count_time()
        if position := self.position:
            answer = self._facts(position, entry)
            self._queue(lambda link_id: self._store_answer(link_id, answer, entry))

    def skip(self) -> None:
        self._count_time()
        if (position := self.position) and not self.is_changing:
            self._queue(lambda link_id: self._store_skip(link_id, position))

    def hand_in(self) -> None:
        self._count_time()
        self._queue(self._store_finish)

    def save(self) -> None:
        if not self._unsaved:
            return
        try:
            self._record_interruptions()
            self._record_wait()
            self._unsaved()
        except NotSaved:
            self._waited_ms = self._waited_ms or 0
            raise
        self._count_time()
        self._unsaved = None

    @property
    def _is_running(self) -> bool:
        return bool(self._watch) and not self.is_finished and not self.is_between_parts

    def _right(self) -> list[int]:
        return sorted(position for position, row in self._given.items() if row.is_right)

    def _queue(self, store: Callable[[str], None]) -> None:
        if not self._unsaved and not self.is_finished:
            link_id = new_id()
            self._unsaved = lambda: store(link_id)

    def _count_time(self) -> None:
        if self._watch is None or not self._is_running:
            return
        lap, position = self._watch.take(), self.position
        if lap.was_interrupted:
            self._note_sleep()
        if not self._unsaved:
            self._ms_on[position or 0] += min(lap.ms, self.left_ms)
            self.used_ms += min(lap.ms, self.left_ms)
        elif self._waited_ms is not None:
            self._waited_ms += lap.ms

    def _note_sleep(self) -> None:
        self._interrupted_on.add(self.position)
        self._unrecorded_causes.append("sleep")

    def _record_wait(self) -> None:
        if self._waited_ms is not None:
            self._count_time()
            body = {"cause": "not-saved", "ms": self._waited_ms}
            self._add_link(new_id(), LinkKind.INTERRUPTED, body)
            self._waited_ms = None

    def _record_interruptions(self) -> None:
        while self._unrecorded_causes:
            self._add_link(new_id(), LinkKind.INTERRUPTED, {"cause": self._unrecorded_causes[0]})
            del self._unrecorded_causes[0]

    def _facts(self, position: int, entry: Answer) -> AnswerFacts:
        attempt, earlier = self.attempt, self._given.get(position)
        mode = Mode.MOCK if attempt.is_mock else Mode.EXAM
        return AnswerFacts(
            id=new_id(),
            at=self._records.clock.now(),
            run=RunFacts(self.id, attempt.started, attempt.trainee, mode, self.house),
            position=position,
            mark=mark(self.question(position), entry),
            taken_ms=self._ms_on[position],
            spent_ms=self._ms_on[position],
            interrupted=position in self._interrupted_on,
            replaces=earlier.id if earlier else None,
        )

    def _store_answer(self, link_id: str, answer: AnswerFacts, entry: Answer) -> None:
        with self._records.transaction():
            self._records.answers.add(answer)
            digest = self._records.sittings.answer_digests(self.id, only=answer.id)[answer.id]
            body = {"position": answer.position, "answer": answer.id, "digest": digest}
            link = self._chain.write(link_id, LinkKind.ANSWER, self.used_ms, body)
        self._chain.accept(link)
        self._given[answer.position] = GivenRow(
            answer.id, entry, answer.mark.is_right, answer.taken_ms
        )
        self.is_changing = False

    def _store_skip(self, link_id: str, position: int) -> None:
        self._add_link(link_id, LinkKind.SKIP, {"position": position})
        self._skipped_at[position] = len(self._chain.links)

    def _store_finish(self, link_id: str) -> None:
        self._finish(link_id, {"right": self._right(), "unanswered": len(self.waiting)})

    def _finish(self, link_id: str, marks: Json) -> None:
        with self._records.transaction():
            link = self._chain.write(link_id, LinkKind.FINISHED, self.used_ms, marks)
            # In the log too, so that cutting the chain short cannot reopen the exam unseen.
            if signer := self._chain.signer:
                body, whose = {"marks": marks, "links": link.number}, self.attempt.trainee
                sign_entry(
                    self._records, signer, Act.SITTING_FINISHED, self.id, body, trainee=whose
                )
        self._chain.accept(link)
        self.is_finished = True

    def _add_link(self, link_id: str, kind: LinkKind, body: Json) -> None:
        self._chain.accept(self._chain.write(link_id, kind, self.used_ms, body))
