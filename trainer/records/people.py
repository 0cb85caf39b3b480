"""Which profiles are one person: those that were joined, and those that share a staff id."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations
from typing import TYPE_CHECKING

from trainer.names import is_one_name, match_key

if TYPE_CHECKING:
    from trainer.records.trainees import Trainee


def people_among(
    profiles: Mapping[str, "Trainee"], joins: Iterable[tuple[str, str]]
) -> dict[str, str]:
    """For each profile, the one that stands for its person."""
    # A join made while another PC erased one side would hide a name that can then never be erased.
    joins = [
        (one, to)
        for one, to in joins
        if one in profiles and to in profiles and profiles[one].is_erased == profiles[to].is_erased
    ]
    joined, holders = {one for one, _ in joins}, defaultdict(list)
    for each in profiles.values():
        if each.staff_id and each.id not in joined:
            holders[match_key(each.staff_id)].append(each)
    enrolled_twice = [
        (one.id, other.id)
        for sharing in holders.values()
        for one, other in combinations(sharing, 2)
        if is_one_name(one.name, other.name)
    ]
    groups = {id_: {id_} for id_ in profiles}
    for one, other in (*joins, *enrolled_twice):
        merged = groups[one] | groups[other]
        groups |= dict.fromkeys(merged, merged)
    return {id_: min(group - joined or group) for id_, group in groups.items()}
