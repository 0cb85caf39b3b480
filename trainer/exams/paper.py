"""A finished sitting, question by question, as an auditor would go through it."""

from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.exams.attempts import Attempt, Outcome, find_attempt
from trainer.exams.chain import broken_seal, standing_links
from trainer.exams.disputes import Dispute, disputes
from trainer.exams.secrecy import live_exams
from trainer.i18n.messages import tr
from trainer.questions.marking import Mark, mark
from trainer.questions.model import Drills
from trainer.records import Records


class PaperLine(NamedTuple):
    position: int
    mark: Mark
    taken_ms: int | None
    dispute: Dispute | None
    follows_up: int | None = None


class Paper(NamedTuple):
    attempt: Attempt
    lines: list[PaperLine]
    broken_seal: str | None

    def may_contest(self, line: PaperLine) -> bool:
        is_marked = not self.attempt.is_mock and self.attempt.result is not None
        return is_marked and not line.mark.is_right and line.dispute is None


def paper_of(records: Records, drills: Drills, sitting: str) -> Paper:
    attempt = find_attempt(records, sitting)
    if attempt.outcome is Outcome.UNFINISHED or sitting in live_exams(records):
        raise Refused(
            tr(
                "This exam is not finished at the site where it started. "
                "You can review it after it ends."
            )
        )
    fault = None if attempt.is_mock else broken_seal(records, sitting)
    try:
        links = standing_links(records, sitting)
        form = records.sittings.form(sitting, attempt.house_version, drills, links)
        given = records.sittings.given(sitting, links)
    except (ValueError, LookupError, TypeError):
        raise Refused(
            tr(
                "This exam cannot be shown. {cause}",
                cause=fault or tr("The record of this exam is damaged."),
            )
        ) from None
    if not form:
        raise Refused(tr("The questions of this exam are still on the PC where it was taken."))
    contested = {dispute.position: dispute for dispute in disputes(records, sitting)}
    lines = []
    for position, asked in enumerate(form, 1):
        row = given.get(position)
        marked = mark(asked.question, row.entry if row else None)
        lines.append(
            PaperLine(
                position,
                marked,
                row.taken_ms if row else None,
                contested.get(position),
                asked.follows_up,
            )
        )
    return Paper(attempt, lines, fault)
