"""The register: everyone's certification today, and what should happen next."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from trainer.engine.notation import Json
from trainer.exams.attempts import Attempt, passes_to_sign_off
from trainer.exams.certificates import Issued, Status, certificates
from trainer.exams.credentials import EarlierRecord, Licence, earlier_records, licences
from trainer.exams.table_tests import TableTest, deciding_test, table_tests_of, why_not_sign_off
from trainer.i18n.messages import Labelled, Message, tr
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.dates import months_later
from trainer.site.entries import Entry
from trainer.site.policy import site_policy

DUE_DAYS = (30, 60, 90)
LICENCE_WARNING_DAYS = 90


class Certification(StrEnum):
    """The most urgent comes first. The values are printed as JSON, so they never change."""

    EXPIRED = "expired"
    REVOKED = "revoked"
    AWAITING = "awaiting-sign-off"
    DUE = "due"
    CERTIFIED = "certified"
    NONE = "none"

    @property
    def label(self) -> str:
        return {
            Certification.EXPIRED: Status.EXPIRED.label,
            Certification.REVOKED: Status.REVOKED.label,
            Certification.AWAITING: tr("Waiting for sign-off"),
            Certification.DUE: tr("Due soon"),
            Certification.CERTIFIED: tr("Certified"),
            Certification.NONE: tr("Not certified"),
        }[self]


_WITH_AN_ALERT = {Certification.EXPIRED, Certification.REVOKED, Certification.DUE}


class NextStep(Labelled):
    EXAM = Message("Hold an exam")
    TABLE_TEST = Message("Record a table test")
    SIGN_OFF = Message("Sign off")
    LICENCE = Message("Update the licence")


class Alert(NamedTuple):
    words: str
    day: date | None


class RegisterLine(NamedTuple):
    trainee: Trainee
    today: date
    status: Certification = Certification.NONE
    valid_until: date | None = None
    is_earlier_record: bool = False
    revoked_on: date | None = None
    passed_exam: Attempt | None = None
    """A pass that waits for sign-off."""
    needs_table_test: bool = False
    table_test: TableTest | None = None
    licence: Licence = Licence()
    earlier: EarlierRecord = EarlierRecord()

    @property
    def status_words(self) -> str:
        if self.status is not Certification.DUE or not self.valid_until:
            return self.status.label
        within = next(days for days in DUE_DAYS if (self.valid_until - self.today).days <= days)
        return tr("Due in {number} days", number=within)

    @property
    def licence_is_ending(self) -> bool:
        until = self.licence.until
        return until is not None and (until - self.today).days <= LICENCE_WARNING_DAYS

    @property
    def next_step(self) -> NextStep | None:
        if self.licence.until and self.licence.until < self.today:
            return NextStep.LICENCE
        if self.passed_exam:
            return NextStep.TABLE_TEST if self.needs_table_test else NextStep.SIGN_OFF
        if self.licence_is_ending and self.status in (Certification.CERTIFIED, Certification.NONE):
            return NextStep.LICENCE
        return None if self.status is Certification.CERTIFIED else NextStep.EXAM

    @property
    def alerts(self) -> list[Alert]:
        """Each stays until it is dealt with, or the person is archived."""
        found = []
        if self.status in _WITH_AN_ALERT:
            found.append(Alert(self.status_words, self.revoked_on or self.valid_until))
        if self.passed_exam:
            found.append(Alert(Certification.AWAITING.label, self.passed_exam.started.date()))
        if self.licence_is_ending and (until := self.licence.until):
            found.append(
                Alert(
                    tr("Licence has ended") if until < self.today else tr("Licence ends soon"),
                    until,
                )
            )
        return found


def register(
    records: Records,
    people: Sequence[Trainee] | None = None,
    issued: Sequence[Issued] | None = None,
    *,
    with_every_test: bool = True,
) -> list[RegisterLine]:
    """The most urgent comes first. By default it has everyone who is not archived.

    Without `with_every_test`, only those with a pass to sign off have their `table_test`.
    """
    today, policy = records.clock.today(), site_policy(records)
    people = records.trainees.active() if people is None else people
    only = people[0].id if len(people) == 1 else None
    held, tests = defaultdict(list), defaultdict(list)
    issued = certificates(records, only) if issued is None else issued
    persons = records.trainees.persons(each.trainee for each in issued)
    for each in issued:
        held[persons[each.trainee]].append(each)
    certified = {each.sitting for each in issued}
    passes = {each.trainee: each for each in passes_to_sign_off(records, certified, only)}
    for test in table_tests_of(
        records, {each.id for each in people} if with_every_test else passes
    ):
        if test.withdrawal is None:
            tests[test.trainee].append(test)
    licence_of, earlier_of = licences(records), earlier_records(records)

    def line_of(person: Trainee) -> RegisterLine:
        own = held[person.id]
        line = RegisterLine(
            person,
            today,
            table_test=next(reversed(tests[person.id]), None),
            licence=licence_of.get(person.id, Licence()),
            earlier=earlier_of.get(person.id, EarlierRecord()),
        )
        line = _standing(line, own)
        if (passed := passes.get(person.id)) and _still_matters(passed, own, today):
            is_valid = line.status in (Certification.CERTIFIED, Certification.DUE)
            line = line._replace(
                status=line.status if is_valid else Certification.AWAITING,
                passed_exam=passed,
                needs_table_test=bool(
                    why_not_sign_off(deciding_test(tests[person.id], passed), policy)
                ),
            )
        return line

    in_the_log = {*held, *passes, *tests, *licence_of, *earlier_of}
    lines = (
        line_of(each) if each.id in in_the_log else RegisterLine(each, today) for each in people
    )
    order = {each: at for at, each in enumerate(Certification)}
    return sorted(lines, key=lambda line: (order[line.status], line.valid_until or date.max))


def _standing(line: RegisterLine, held: Sequence[Issued]) -> RegisterLine:
    ends = [each.certificate.expires for each in held if not each.revocation]
    until = max(filter(None, [*ends, line.earlier.until]), default=None)
    if revocation := _standing_revocation(held, line.earlier):
        return line._replace(status=Certification.REVOKED, revoked_on=revocation.when.date())
    if until is None:
        return line
    status = (
        Certification.DUE if (until - line.today).days <= max(DUE_DAYS) else Certification.CERTIFIED
    )
    return line._replace(
        status=Certification.EXPIRED if until < line.today else status,
        valid_until=until,
        is_earlier_record=until not in ends,
    )


def _standing_revocation(held: Sequence[Issued], earlier: EarlierRecord) -> Entry | None:
    """Revoking the latest certificate ends all that came before it, unless it was a duplicate."""
    revocation = held[-1].revocation if held else None
    if revocation is None or (earlier.until and earlier.revision > revocation.revision):
        return None
    has_a_twin = any(each.sitting == held[-1].sitting and not each.revocation for each in held)
    return None if has_a_twin else revocation


def _still_matters(passed: Attempt, held: Sequence[Issued], today: date) -> bool:
    """Not if its certificate would have expired, or if a later exam was signed off."""
    day = passed.started.date()
    is_overtaken = any(each.certificate.examined >= day and not each.revocation for each in held)
    return not is_overtaken and months_later(day, passed.blueprint.valid_months) >= today


def write_register(lines: Sequence[RegisterLine]) -> list[Json]:
    return [
        {
            "name": line.trainee.name,
            "staff_id": line.trainee.staff_id,
            "group": line.trainee.group,
            "status": line.status.value,
            "valid_until": line.valid_until and line.valid_until.isoformat(),
            "licence": line.licence.number or None,
            "licence_until": line.licence.until and line.licence.until.isoformat(),
            "earlier_record": line.is_earlier_record,
        }
        for line in lines
    ]
