"""One trainee's line of the overview: their standing, certificate and totals."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache, lru_cache, partial
from typing import NamedTuple

from trainer.blueprints.blueprint import Blueprint
from trainer.engine.house import House
from trainer.exams.certificate import Certificate
from trainer.exams.certificates import Issued, Status, certificates
from trainer.houses.differences import Difference, differences
from trainer.questions.model import Drills, Skill, mistake_titles, skills_by_name
from trainer.records import Records, totals
from trainer.records.people import Trainee
from trainer.records.totals import Slots
from trainer.reports.progress import FEWEST_FOR_A_PERCENTAGE, Share, skill_counters
from trainer.reports.readiness import Estimate, Readiness, Standing
from trainer.reports.register import Certification, RegisterLine, register
from trainer.reports.scope import Scope
from trainer.reports.summaries import Summary
from trainer.site.houses import exam_versions
from trainer.site.settings import find_site

_ALERTING = {
    Certification.EXPIRED: Standing.EXPIRED,
    Certification.REVOKED: Standing.REVOKED,
    Certification.AWAITING: Standing.AWAITING,
}


class Outdated(NamedTuple):
    certificate: Certificate
    changes: list[Difference]

    @property
    def words(self) -> str:
        return "; ".join(each.title for each in self.changes)


def outdated_by_person(
    records: Records, issued: Sequence[Issued], house: House, versions: set[str]
) -> dict[str, Outdated]:
    """Find those whose valid certificates were all earned under other rules than `house` has now.

    `versions` are the house's own. Those of houses that exams followed before it count too.
    """
    site, persons = find_site(records), records.trainees.persons(each.trainee for each in issued)
    if site and site.house == house:
        versions = versions | set(exam_versions(records))
    changes = cache(lambda version: differences(records.houses.get(version), house))
    held = defaultdict(list)
    for each in issued:
        if each.status is Status.VALID and each.house_version in versions:
            found = Outdated(each.certificate, changes(each.house_version))
            held[persons[each.trainee]].append(found)
    return {person: own[-1] for person, own in held.items() if all(each.changes for each in own)}


class _Shares:
    def __init__(self, slots: Slots, skills: Sequence[Skill]) -> None:
        # A row's cells are asked for one after another.
        self._unpack = lru_cache(maxsize=1)(slots.unpack)
        self._counters = cache(lambda some: skill_counters(slots, [skills[at].name for at in some]))

    def of(self, packed: int, skills: tuple[int, ...]) -> Share:
        counts, (answered, right) = self._unpack(packed), self._counters(skills)
        return Share(sum(answered(counts)), sum(right(counts)))


class TraineeLine(NamedTuple):
    trainee: Trainee
    standing: Standing
    readiness: Readiness
    certificate: Certificate | None
    """The valid certificate that expires last."""
    registered: RegisterLine
    """Its `table_test` is there only while a pass waits for sign-off."""
    outdated: Outdated | None
    last_day: date | None
    overall: Share
    mean_ms: int | None
    counts: int
    """Packed. A cell is added up only when it is shown."""
    shares: _Shares

    def share(self, skills: Iterable[int]) -> Share:
        """`skills` are indexes into `Overview.skills`."""
        return self.shares.of(self.counts, tuple(skills))


class LineMaker:
    """Makes each trainee's line. A standing is as of today, whatever days the report covers."""

    def __init__(
        self,
        records: Records,
        drills: Drills,
        slots: Slots,
        house: House,
        blueprint: Blueprint,
        people: Sequence[Trainee],
    ) -> None:
        self.skills = list(skills_by_name(drills).values())
        self._slots = slots
        versions = Scope(house=house.name).versions(records)
        self._in_words = partial(
            Estimate.in_words, blueprint=blueprint, house=house.name, titles=mistake_titles(drills)
        )
        self._shares = _Shares(slots, self.skills)
        issued = certificates(records, people[0].id if len(people) == 1 else None)
        persons = records.trainees.persons(each.trainee for each in issued)
        registered = register(records, people, issued, with_every_test=False)
        self._registered = {line.trainee.id: line for line in registered}
        self._certificates = {
            persons[each.trainee]: each.certificate
            for each in sorted(issued, key=lambda each: each.certificate.expires)
            if each.status is Status.VALID and each.house_version in versions
        }
        self._outdated = outdated_by_person(records, issued, house, versions)

    def line(self, trainee: Trainee, summary: Summary) -> TraineeLine:
        read, packed, readiness = self._slots.read, summary.counts, self._in_words(summary.estimate)
        certificate, standing = self._certificates.get(trainee.id), readiness.standing
        registered = self._registered[trainee.id]
        if registered.status in _ALERTING:
            standing = _ALERTING[registered.status]
        elif certificate or registered.is_earlier_record:
            standing = Standing.CERTIFIED
        elif summary.is_new:
            standing = Standing.NEW
        timed, tenths = read(packed, totals.TIMED), read(packed, totals.TIMED_TENTHS)
        return TraineeLine(
            trainee=trainee,
            standing=standing,
            readiness=readiness,
            certificate=certificate,
            registered=registered,
            outdated=self._outdated.get(trainee.id),
            last_day=date.fromisoformat(summary.last_day) if summary.last_day else None,
            overall=Share(read(packed, totals.ANSWERED), read(packed, totals.RIGHT)),
            mean_ms=100 * tenths // timed if timed >= FEWEST_FOR_A_PERCENTAGE else None,
            counts=packed,
            shares=self._shares,
        )
