"""A trainee's profile, and the rule for which profiles are one person."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from trainer.base.names import clean_name, is_blank, is_one_name, match_key
from trainer.i18n.messages import tr, tr_context

LEAVER = "Leaver "
"""The start of the stored name of an erased profile. Exports and the server's views show it."""
_Pairs = Sequence[tuple[str, str]]


class Trainee(NamedTuple):
    id: str
    name: str
    staff_id: str | None = None
    group: str | None = None
    is_archived: bool = False
    is_erased: bool = False

    @property
    def label(self) -> str:
        if self.is_erased and self.name.startswith(LEAVER):
            # Translators: a person whose personal data was deleted. The code tells them apart.
            return tr("Leaver {code}", code=self.name.removeprefix(LEAVER))
        return f"{self.name} ({self.staff_id})" if self.staff_id else self.name

    @property
    def state(self) -> str:
        if self.is_erased:
            return tr_context("person", "Deleted")
        return (
            tr_context("person", "Archived") if self.is_archived else tr_context("person", "Active")
        )

    def cleaned(self) -> "Trainee":
        staff_id, group = self.staff_id or "", self.group or ""
        return self._replace(
            name=clean_name(self.name),
            staff_id=None if is_blank(staff_id) else clean_name(staff_id, "staff id"),
            group=None if is_blank(group) else clean_name(group, "group"),
        )

    def goes_by(self, typed: str) -> bool:
        return match_key(typed) in (match_key(self.name), match_key(self.staff_id or self.name))


def people_among(
    profiles: Mapping[str, Trainee], joins: _Pairs, signed: Collection[str]
) -> dict[str, str]:
    """For each profile, the one that stands for its person.

    Each join is of one to another. `signed` are the profiles whose details this site vouches for.
    """
    # A join made while another PC erased one side would hide a name that can then never be erased.
    joins = [
        (one, to)
        for one, to in joins
        if one in profiles and to in profiles and profiles[one].is_erased == profiles[to].is_erased
    ]
    holders = defaultdict(list)
    for id_ in set(_heads(profiles, joins, [], signed).values()):
        if staff_id := profiles[id_].staff_id:
            holders[match_key(staff_id)].append(profiles[id_])
    enrolled_twice = [pair for sharing in holders.values() for pair in _twins(sharing, signed)]
    return _heads(profiles, joins, enrolled_twice, signed)


def _twins(sharing: Sequence[Trainee], signed: Collection[str]) -> _Pairs:
    """Pairs with one staff id that are one person. An unsigned profile never links two people."""
    ours = [each for each in sharing if each.id in signed]
    are_one = all(is_one_name(one.name, other.name) for one, other in combinations(ours, 2))
    pairs = combinations(sharing if are_one else ours, 2)
    return [(one.id, other.id) for one, other in pairs if is_one_name(one.name, other.name)]


def _heads(
    profiles: Mapping[str, Trainee], joins: _Pairs, others: _Pairs, signed: Collection[str]
) -> dict[str, str]:
    """The profile that the last join kept, or else a signed one, or else the one that says most."""
    groups = {id_: {id_} for id_ in profiles}
    for one, other in (*joins, *others):
        merged = groups[one] | groups[other]
        groups |= dict.fromkeys(merged, merged)
    kept_at = {to: at for at, (_, to) in enumerate(joins, 1)}

    def claim(id_: str) -> tuple[int, bool, bool, bool, str]:
        profile = profiles[id_]
        return kept_at.get(id_, 0), id_ in signed, bool(profile.group), profile.is_archived, id_

    return {id_: max(group, key=claim) for id_, group in groups.items()}
