"""An adaptive sitting in progress, which goes part by part."""

from contextlib import suppress

from trainer.base.errors import NotSaved
from trainer.blueprints.adaptive import Ending
from trainer.blueprints.forms import FormQuestion
from trainer.blueprints.parts import PartDrawer, follow_ups_in
from trainer.blueprints.result import Marks, mark_adaptive
from trainer.exams.attempts import Attempt, find_attempt
from trainer.exams.sitting import Sitting
from trainer.questions.model import Answer, Drills
from trainer.records import Records
from trainer.records.answers import AnswerFacts
from trainer.records.sittings import LinkKind, part_body
from trainer.records.store import new_id
from trainer.site.keys import Signer

_BOUNDARIES = (LinkKind.PART, LinkKind.PART_ENDED, LinkKind.FINISHED, LinkKind.REOPENED)


def open_sitting(
    records: Records, id_: str, drills: Drills, signer: Signer | None, seed: str | None = None
) -> Sitting:
    """A sitting of either kind. `seed` makes a real exam's draws repeatable, for simulations."""
    attempt = find_attempt(records, id_)
    if attempt.blueprint.adaptive:
        return AdaptiveSitting(records, attempt, drills, signer, seed or attempt.seed)
    return Sitting(records, attempt, drills, signer)


class AdaptiveSitting(Sitting):
    """`hand_in` ends a part. Unless that ends the exam, the clock waits for `begin_part`."""

    def __init__(
        self,
        records: Records,
        attempt: Attempt,
        drills: Drills,
        signer: Signer | None,
        seed: str | None,
    ) -> None:
        super().__init__(records, attempt, drills, signer)
        assert attempt.blueprint.adaptive
        self.rule = attempt.blueprint.adaptive
        self._drawer = PartDrawer(attempt.blueprint, drills, self.house, seed)
        links = self._chain.links
        boundaries = [link for link in links if link.kind in _BOUNDARIES]
        self._is_in_a_part = boundaries[-1].kind == LinkKind.PART
        self._part_began_ms = max(
            (link.used_ms for link in boundaries if link.kind != LinkKind.PART), default=0
        )
        latest = [link for link in links if link.kind in (*_BOUNDARIES, LinkKind.ANSWER)][-1]
        self._may_change = latest.kind == LinkKind.ANSWER and attempt.is_mock
        self._must_draw_again = False

    @property
    def part(self) -> int:
        """The latest part. Part 0 is the core."""
        return self.rule.part_of(len(self.form))

    @property
    def positions(self) -> range:
        return self.rule.positions(self.part) if self._is_in_a_part else range(0)

    @property
    def is_between_parts(self) -> bool:
        return not self._is_in_a_part and not self.is_finished

    @property
    def left_ms(self) -> int:
        """In this part, or between parts, in the next."""
        asked = len(self.positions) or self.rule.block
        allowed = self.attempt.blueprint.allowed_ms(asked, self.attempt.extra_time)
        return max(0, allowed - (self.used_ms - self._part_began_ms))

    @property
    def last_answered(self) -> int | None:
        """An answer cannot be changed once its part has ended, or after an interruption."""
        return super().last_answered if self._may_change else None

    @property
    def misses(self) -> set[int]:
        """Show these only between parts."""
        return set(range(1, len(self.form) + 1)).difference(self._right(), self.attempt.credited)

    def hand_in(self) -> None:
        if self._is_in_a_part:
            super().hand_in()

    def begin_part(self) -> None:
        if self.is_between_parts:
            positions = self.rule.positions(self.part + 1)
            drawn = dict(
                zip(positions, self._drawer.next_part(self.form, self.misses), strict=True)
            )
            self._queue(lambda link_id: self._store_part(link_id, drawn))

    def give_up(self) -> None:
        self._count_time()
        self._queue(lambda link_id: self._finish(link_id, self._marks(gave_up=True)._asdict()))

    def note_resumed(self) -> None:
        super().note_resumed()
        self._draw_again()

    def checkpoint(self) -> None:
        super().checkpoint()
        if self._must_draw_again and self._is_running and not self._unsaved:
            with suppress(NotSaved):
                self._draw_again()

    def _note_sleep(self) -> None:
        super()._note_sleep()
        self._must_draw_again = True

    def _draw_again(self) -> None:
        """A practice exam is the same every time, so it is never drawn again."""
        if not self.attempt.is_mock:
            self._may_change = self.is_changing = False
            if waiting := sorted(self.waiting):
                drawn = zip(waiting, self._drawer.again(self.form, waiting), strict=True)
                self._store_part(new_id(), dict(drawn))
        self._must_draw_again = False

    def _store_part(self, link_id: str, drawn: dict[int, FormQuestion]) -> None:
        self._add_link(link_id, LinkKind.PART, part_body(self.rule.part_of(min(drawn)), drawn))
        self.form = list((dict(enumerate(self.form, 1)) | drawn).values())
        self._is_in_a_part = True
        if self._watch:
            self._watch.restart()

    def _store_answer(self, link_id: str, answer: AnswerFacts, entry: Answer) -> None:
        super()._store_answer(link_id, answer, entry)
        self._may_change = True

    def _store_finish(self, link_id: str) -> None:
        marks = self._marks(gave_up=False)
        decision = mark_adaptive(self.rule, marks, marks.credited).decision
        if decision and decision.ending is Ending.BLOCKS_LEFT:
            self._add_link(link_id, LinkKind.PART_ENDED, {"part": self.part})
            self._is_in_a_part = self._may_change = self.is_changing = False
            self._part_began_ms = self.used_ms
        else:
            self._finish(link_id, marks._asdict())

    def _marks(self, *, gave_up: bool) -> Marks:
        return Marks(
            right=self._right(),
            unanswered=len(self.form) - self.answered,
            asked=len(self.form),
            parts=self.part + (not (gave_up and self._is_in_a_part)),
            follow_ups=list(follow_ups_in(self.form).items()),
            gave_up=gave_up,
            credited=sorted(self.attempt.credited),
        )
