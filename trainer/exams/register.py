"""Every try at an exam, with all that supervisors have since decided about it."""

import json
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from trainer.exams.blueprint import Blueprint
from trainer.exams.blueprint_notation import read_blueprint
from trainer.exams.result import Result, mark_sitting
from trainer.records import Records
from trainer.records.answers import Mode
from trainer.records.sittings import SittingRow
from trainer.site.entries import Act, Entry
from trainer.site.ledger import Ledger

_ABOUT_SITTINGS = (
    Act.SITTING_VOIDED,
    Act.TIME_GRANTED,
    Act.DISPUTE_RULED,
    Act.CERTIFICATE_ISSUED,
)


class Outcome(StrEnum):
    UNFINISHED = "Unfinished"
    VOIDED = "Voided"
    PASSED = "Passed"
    FAILED = "Not passed"


class Try(NamedTuple):
    id: str
    trainee: str
    started: datetime
    is_mock: bool
    house_version: str
    seed: str | None
    blueprint: Blueprint
    extra_minutes: int
    used_ms: int
    interruptions: int
    is_void: bool
    unanswered: int
    first_result: Result | None
    """As marked when it was handed in."""
    result: Result | None
    """With any credited questions."""
    certificate: str | None

    @property
    def allowed_ms(self) -> int:
        return 60_000 * (self.blueprint.minutes + self.extra_minutes)

    @property
    def left_ms(self) -> int:
        return max(0, self.allowed_ms - self.used_ms)

    @property
    def pace_ms(self) -> int | None:
        """The time used, for each question answered."""
        answered = self.blueprint.questions - self.unanswered
        return self.used_ms // answered if self.result and answered else None

    @property
    def outcome(self) -> Outcome:
        if self.is_void:
            return Outcome.VOIDED
        if self.result is None:
            return Outcome.UNFINISHED
        return Outcome.PASSED if self.result.passed else Outcome.FAILED

    @property
    def awaits_sign_off(self) -> bool:
        return self.outcome is Outcome.PASSED and not self.is_mock and not self.certificate


def tries(records: Records, trainee: str | None = None) -> list[Try]:
    """Oldest first."""
    return _with_decisions(records, records.sittings.listed(trainee=trainee), trainee)


def find_try(records: Records, sitting: str) -> Try:
    [row] = records.sittings.listed(id_=sitting)
    return _with_decisions(records, [row], row.trainee)[0]


def _with_decisions(records: Records, rows: Sequence[SittingRow], trainee: str | None) -> list[Try]:
    decisions = defaultdict(list)
    for entry in Ledger(records).of_kinds(*_ABOUT_SITTINGS, trainee=trainee):
        decisions[entry.body.get("sitting", entry.subject)].append(entry)
    return [_read_try(row, decisions[row.id]) for row in rows]


@lru_cache(maxsize=32)
def _blueprint(text: str) -> Blueprint:
    return read_blueprint(json.loads(text))


def _read_try(row: SittingRow, decisions: list[Entry]) -> Try:
    def of(kind: Act) -> list[Entry]:
        return [entry for entry in decisions if entry.kind == kind]

    blueprint, finish = _blueprint(row.blueprint), json.loads(row.finish or "{}")
    first = result = None
    if finish:
        sections, right = json.loads(row.sections), set(finish["right"])
        credited = {
            each.body["position"] for each in of(Act.DISPUTE_RULED) if each.body["credited"]
        }
        first = mark_sitting(blueprint, sections, right)
        result = mark_sitting(blueprint, sections, right | credited) if credited else first
    return Try(
        id=row.id,
        trainee=row.trainee,
        started=row.started,
        is_mock=row.mode is not Mode.EXAM,
        house_version=row.house_version,
        seed=row.seed,
        blueprint=blueprint,
        extra_minutes=sum(entry.body["minutes"] for entry in of(Act.TIME_GRANTED)),
        used_ms=row.used_ms,
        interruptions=row.interruptions,
        is_void=bool(of(Act.SITTING_VOIDED)),
        unanswered=finish.get("unanswered", 0),
        first_result=first,
        result=result,
        certificate=next((entry.subject for entry in of(Act.CERTIFICATE_ISSUED)), None),
    )
