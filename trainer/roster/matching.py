"""Finds the person on the roster for each row of a list."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence

from trainer.base.names import match_key
from trainer.base.search import likeness_key
from trainer.records.people import Trainee
from trainer.roster.choices import RowRef
from trainer.roster.people import ListedPerson

# Office programs swap these for the plain ones as people type.
_PLAIN = str.maketrans("\u2018\u2019\u02bc\u2010\u2013", "'''--")


def key(text: str | None) -> str:
    return match_key(text or "").translate(_PLAIN)


class Matching:
    """Matches the rows of a list to people. Nobody is matched to two rows."""

    def __init__(
        self, rows: Sequence[ListedPerson], roster: Sequence[Trainee], same: Mapping[RowRef, bool]
    ) -> None:
        self.found: dict[ListedPerson, Trainee] = {}
        self.unclear: set[ListedPerson] = set()
        self.alike: dict[ListedPerson, Trainee] = {}
        """Those who may be on the roster under another spelling, until the user has said."""
        self._by_staff_id(rows, roster)
        taken = {each.id for each in self.found.values()}
        free, waiting = defaultdict(list), defaultdict(list)
        for each in sorted(roster, key=lambda each: (each.is_archived, bool(each.staff_id))):
            if each.id not in taken:
                free[key(each.name)].append(each)
        for row in rows:
            if row not in self.found:
                waiting[key(row.name)].append(row)
        for name, namesakes in waiting.items():
            self._by_name(namesakes, free[name])
        self._by_likeness(rows, roster, same)

    def _by_staff_id(self, rows: Sequence[ListedPerson], roster: Sequence[Trainee]) -> None:
        holders = {key(each.staff_id): each for each in roster}
        for row in rows:
            if row.staff_id and key(row.staff_id) in holders:
                self.found[row] = holders[key(row.staff_id)]

    def _by_likeness(
        self, rows: Sequence[ListedPerson], roster: Sequence[Trainee], same: Mapping[RowRef, bool]
    ) -> None:
        taken, by_likeness = {each.id for each in self.found.values()}, defaultdict(list)
        for each in roster:
            by_likeness[likeness_key(each.name)].append(each)
        for row in rows:
            if row in self.found or row in self.unclear:
                continue
            alike = [
                each
                for each in by_likeness[likeness_key(row.name)]
                if each.id not in taken
                and key(each.name) != key(row.name)
                and (not (row.staff_id and each.staff_id) or _has_lost_zeros(row, each))
            ]
            is_same = row.place.answer_in(same)
            if alike and is_same is None:
                self.alike[row] = alike[0]
            elif is_same and alike[1:]:
                self.unclear.add(row)
            elif is_same and alike:
                self.found[row] = alike[0]
                taken.add(alike[0].id)

    def _by_name(self, rows: list[ListedPerson], free: list[Trainee]) -> None:
        """The surest matches go first, so that a vague row cannot take another's person."""
        for fits in (_has_lost_zeros, _has_same_group, _says_only_the_name):
            self._take(rows, free, fits)
        without_id = [row for row in rows if not row.staff_id]
        if without_id and free:
            if len(without_id) == len(free) == 1:
                self.found[without_id[0]] = free[0]
            else:
                self.unclear.update(without_id)
            return
        # Someone who added themselves has no staff id until HR's list brings it.
        unnumbered = [each for each in free if not each.staff_id]
        if len(rows) == len(unnumbered) == 1:
            self.found[rows[0]] = unnumbered[0]

    def _take(
        self,
        rows: list[ListedPerson],
        free: list[Trainee],
        fits: Callable[[ListedPerson, Trainee], bool],
    ) -> None:
        for row in list(rows):
            if trainee := next((each for each in free if fits(row, each)), None):
                self.found[row] = trainee
                rows.remove(row)
                free.remove(trainee)


def _has_lost_zeros(row: ListedPerson, trainee: Trainee) -> bool:
    """Opening a CSV in a spreadsheet and saving it turns 007 into 7."""
    if not (row.staff_id and trainee.staff_id):
        return False
    return row.staff_id.lstrip("0") == trainee.staff_id.lstrip("0")


def _has_same_group(row: ListedPerson, trainee: Trainee) -> bool:
    return not row.staff_id and key(row.group) == key(trainee.group)


def _says_only_the_name(row: ListedPerson, trainee: Trainee) -> bool:
    return not row.staff_id and not row.group
