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
from trainer.site.houses import exam_versions
from trainer.site.settings import find_site


class Outdated(NamedTuple):
    certificate: Certificate
    changes: list[Difference]

    @property
    def words(self) -> str:
        return "; ".join(each.title for each in self.changes)


def outdated_by_person(
    records: Records, issued: Iterable[Issued], house: House, versions: set[str]
) -> dict[str, Outdated]:
    """Those whose valid certificates were all earned under other rules than `house` has now.

    `versions` are the house's own. Those of houses that exams followed before it count too.
    """
    site, persons = find_site(records), records.trainees.persons()
    if site and site.house == house:
        versions = versions | set(exam_versions(records))
    changes = cache(lambda version: differences(records.houses.get(version), house))
    held = defaultdict(list)
    for each in issued:
        if each.status is Status.VALID and each.house_version in versions:
            found = Outdated(each.certificate, changes(each.house_version))
            held[persons[each.trainee]].append(found)
    return {person: own[-1] for person, own in held.items() if all(each.changes for each in own)}
