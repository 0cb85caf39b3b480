"""Who was certified under rules that have changed since."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from trainer.engine.house import House
from trainer.exams.certificate import Certificate
from trainer.exams.certificates import Issued, Status
from trainer.houses.differences import Difference, differences
from trainer.records import Records
from trainer.site.settings import find_site


class Outdated(NamedTuple):
    certificate: Certificate
    changes: list[Difference]

    @property
    def words(self) -> str:
        return "; ".join(each.title for each in self.changes)


def outdated_by_person(
    records: Records, issued: Iterable[Issued], house: House
) -> dict[str, Outdated]:
    """Those whose valid certificates were all earned under other rules than `house` has now.

    A certificate in another house counts only if this site issued it and has moved to `house`.
    """
    site, persons = find_site(records), records.trainees.persons()
    moved = site.name if site and site.house == house else None
    changes = cache(lambda version: differences(records.houses.get(version), house))
    held = defaultdict(list)
    for each in issued:
        certificate = each.certificate
        is_ours = certificate.house == house.name or certificate.site == moved
        if each.status is Status.VALID and is_ours:
            held[persons[each.trainee]].append(Outdated(certificate, changes(each.house_version)))
    return {person: own[-1] for person, own in held.items() if all(each.changes for each in own)}
