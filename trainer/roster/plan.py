"""What an import would do to each person, and what must be settled first."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.base.search import likeness_key
from trainer.exams.credentials import EarlierRecord, Licence
from trainer.i18n.formats import number_text
from trainer.i18n.messages import Message, tr, tr_context, tr_plural
from trainer.i18n.prose import quoted
from trainer.records.people import Trainee
from trainer.roster.choices import Choices, Doubt, Field, Option, keep, leave_out
from trainer.roster.matching import Matching, key
from trainer.roster.people import ListedPerson
from trainer.roster.reading import Reading

_UNCLEAR = Message("Several trainees have this name. Add a staff ID to this row.")
_NAMESAKE = Message("Another person has the same name, and this row has no staff ID.")


class Effect(StrEnum):
    BAD = "Bad row"
    DOUBTFUL = "Doubtful"
    CHANGED = "Changed"
    NEW = "New"
    SAME = "Already there"

    @property
    def label(self) -> str:
        return {
            Effect.BAD: tr_context("imported row", "Error"),
            Effect.DOUBTFUL: tr_context("imported row", "Question"),
            Effect.CHANGED: tr_context("imported row", "Changed"),
            Effect.NEW: tr_context("imported row", "New"),
            Effect.SAME: tr_context("imported row", "No change"),
        }[self]


class Credentials(NamedTuple):
    """What the register already has for a person."""

    licence: Licence = Licence()
    earlier: EarlierRecord = EarlierRecord()
    certificate_ends: frozenset[date] = frozenset()
    is_revoked: bool = False


class PlannedRow(NamedTuple):
    row: ListedPerson
    effect: Effect
    remark: str = ""
    details: Trainee | None = None
    """The details after the import, for a new or changed person. A new one has no id yet."""
    licence: Licence | None = None
    earlier: EarlierRecord | None = None
    """These two are given only if they change."""
    options: tuple[Option, ...] = ()

    @property
    def problem(self) -> Doubt:
        """For a doubtful or a bad row."""
        return Doubt(self.remark, self.options or (leave_out(self.row.place),), self.row.place)


class ImportPlan(NamedTuple):
    reading: Reading
    steps: Sequence[PlannedRow]

    def having(self, *effects: Effect) -> list[PlannedRow]:
        return [step for effect in effects for step in self.steps if step.effect is effect]

    @property
    def problems(self) -> list[Doubt]:
        """Those about the whole list come first, since their answers may settle the others."""
        rows = (step.problem for step in self.having(Effect.DOUBTFUL, Effect.BAD))
        return [*self.reading.doubts, *rows]

    @property
    def can_be_done(self) -> bool:
        return not self.problems and bool(self.having(Effect.NEW, Effect.CHANGED))

    @property
    def summary(self) -> str:
        new, changed, same = (
            number_text(len(self.having(each)))
            for each in (Effect.NEW, Effect.CHANGED, Effect.SAME)
        )
        sentences = [
            tr(
                "New: {new}. Changed: {changed}. No change: {same}.",
                new=new,
                changed=changed,
                same=same,
            )
        ]
        if bad := len(self.having(Effect.BAD)):
            sentences.append(tr("Rows with errors: {number}.", number=number_text(bad)))
        if doubts := len(self.reading.doubts) + len(self.having(Effect.DOUBTFUL)):
            sentences.append(tr("Questions: {number}.", number=number_text(doubts)))
        return " ".join(sentences)

    def check(self, describe: Callable[[Doubt], str] = lambda each: each.placed_words) -> None:
        if not (problems := self.problems):
            if not self.steps:
                raise Refused(tr("No names were found."))
            return
        bad = len(self.having(Effect.BAD))
        heading = (
            tr_plural(
                "Nothing was imported, because {count} row has an error.",
                "Nothing was imported, because {count} rows have errors.",
                bad,
            )
            if bad == len(problems)
            else tr("Nothing was imported, because something in the list is not clear.")
        )
        raise Refused("\n".join([heading, *map(describe, problems)]))


def plan_import(
    reading: Reading, roster: Sequence[Trainee], held: Mapping[str, Credentials] | None = None
) -> ImportPlan:
    """`held` is by person. With None, licences and certifications are not imported."""
    rows, choices = reading.people, reading.choices
    set_aside = _set_aside(rows)
    sound = [row for row in rows if row not in set_aside]
    matching = Matching(sound, roster, choices.same_people)
    groups = [row.group for row in reversed(sound)] + [each.group for each in roster]
    spellings = {key(group): group for group in groups}
    names = Counter(key(each.name) for each in roster)
    names.update(key(row.name) for row in sound if row not in matching.found)

    def step(row: ListedPerson) -> PlannedRow:
        group, old = spellings.get(key(row.group)), matching.found.get(row)
        if row in matching.unclear:
            return PlannedRow(row, Effect.BAD, _UNCLEAR())
        if row in matching.alike:
            return _one_person(row, matching.alike[row])
        if old:
            planned = _update(row, old, group, row.place.answer_in(choices.shorter_names))
        else:
            remark = _NAMESAKE() if names[key(row.name)] > 1 and not row.staff_id else ""
            planned = PlannedRow(
                row, Effect.NEW, remark, Trainee("", row.name, row.staff_id, group)
            )
        if held is None or planned.effect in (Effect.BAD, Effect.DOUBTFUL):
            return planned
        return _with_credentials(planned, old, held.get(old.id if old else "", Credentials()))

    return ImportPlan(reading, [set_aside.get(row) or step(row) for row in rows])


def _set_aside(rows: Sequence[ListedPerson]) -> dict[ListedPerson, PlannedRow]:
    """The rows that are bad, doubtful or repeated."""
    steps, firsts = dict[ListedPerson, PlannedRow](), dict[object, ListedPerson]()
    for row in rows:
        if row.fault:
            steps[row] = _bad(row)
            continue
        if row.doubt:
            steps[row] = PlannedRow(
                row, Effect.DOUBTFUL, row.doubt, options=(leave_out(row.place), keep(row.place))
            )
            continue
        first = firsts.setdefault(key(row.staff_id) or _details(row), row)
        if _details(first) != _details(row):
            clash = tr(
                "Another row has the staff ID {staff_id} with different details ({row}).",
                staff_id=quoted(row.staff_id),
                row=first.place.words,
            )
            steps[row] = PlannedRow(row, Effect.BAD, clash)
        # Without staff ids, two like rows of one sheet may be two people.
        elif first is not row and (row.staff_id or row.place.sheet != first.place.sheet):
            same = tr("Another row is the same ({row}).", row=first.place.words)
            steps[row] = PlannedRow(row, Effect.SAME, same)
    return steps


def _bad(row: ListedPerson) -> PlannedRow:
    options = [leave_out(row.place)]
    if row.bad_column:
        without = Choices(columns={row.bad_column: Field.IGNORE}).for_sheet(row.place.sheet)
        options.append(Option(tr("Do not use column {letter}", letter=row.bad_column), without))
    return PlannedRow(row, Effect.BAD, row.fault, options=tuple(options))


def _details(row: ListedPerson) -> tuple[object, ...]:
    return key(row.name), key(row.group), key(row.licence), row.licence_until, row.certified_until


def _one_person(row: ListedPerson, old: Trainee) -> PlannedRow:
    options = (
        Option(tr("The same person"), Choices(same_people={row.place: True})),
        Option(tr("A different person"), Choices(same_people={row.place: False})),
    )
    words = tr(
        "{name} may be the same person as {other_name}, who is already in the app.",
        name=quoted(row.name),
        other_name=quoted(old.label),
    )
    return PlannedRow(row, Effect.DOUBTFUL, words, options=options)


def _shorter_name(row: ListedPerson, old: Trainee) -> PlannedRow:
    options = (
        Option(tr("Keep the full name"), Choices(shorter_names={row.place: False})),
        Option(tr("Use the shorter name"), Choices(shorter_names={row.place: True})),
    )
    words = tr(
        "The name {name} would be shortened to {other_name}.",
        name=quoted(old.name),
        other_name=quoted(row.name),
    )
    return PlannedRow(row, Effect.DOUBTFUL, words, options=options)


def _loses_a_word(old: str, new: str) -> bool:
    """An initial in place of a word counts too."""
    before, after = (sum(len(word) > 1 for word in likeness_key(each)) for each in (old, new))
    return after < before or len(likeness_key(new)) < len(likeness_key(old))


def _is_no_better(old: str, new: str) -> bool:
    """Whether the new name differs only in case, or has only lost its accents."""
    words = [list(map(likeness_key, key(each).split())) for each in (old, new)]
    return key(old) == key(new) or (words[0] == words[1] and new.isascii() and not old.isascii())


def _update(
    row: ListedPerson, old: Trainee, group: str | None, may_shorten: bool | None
) -> PlannedRow:
    """An empty cell takes nothing away, and a change of case alone is no change."""
    if not set(likeness_key(old.name)) & set(likeness_key(row.name)):
        other = tr(
            "{name} already has this staff ID. "
            "If this is the same person, change the name on the People page first.",
            name=old.name,
        )
        return PlannedRow(row, Effect.BAD, other)
    is_shorter = _loses_a_word(old.name, row.name)
    if is_shorter and may_shorten is None:
        return _shorter_name(row, old)
    keeps_name = _is_no_better(old.name, row.name) or (is_shorter and not may_shorten)
    new = old._replace(
        name=old.name if keeps_name else row.name,
        staff_id=max(old.staff_id or "", row.staff_id or "", key=len) or None,
        group=old.group if key(group) in ("", key(old.group)) else group,
    )
    remarks = list(_changes(old, new))
    if old.is_archived:
        remarks.append(tr("The profile stays archived."))
    if new == old:
        return PlannedRow(row, Effect.SAME, " ".join(remarks))
    return PlannedRow(row, Effect.CHANGED, " ".join(remarks), new)


def _changes(old: Trainee, new: Trainee) -> Iterator[str]:
    if old.name != new.name:
        yield tr("Previous name: {name}.", name=old.name)
    if old.staff_id != new.staff_id:
        previous = tr("Previous staff ID: {staff_id}.", staff_id=old.staff_id)
        yield previous if old.staff_id else tr("The staff ID is new.")
    if old.group != new.group:
        previous = tr("Previous group: {group}.", group=old.group)
        yield previous if old.group else tr("The group was empty.")


def _with_credentials(step: PlannedRow, old: Trainee | None, held: Credentials) -> PlannedRow:
    row, remarks = step.row, [step.remark]
    licence = Licence(row.licence or held.licence.number, row.licence_until or held.licence.until)
    if licence != held.licence:
        step = step._replace(licence=licence)
        remarks.append(tr("The licence is updated.") if old else "")
    until = row.certified_until
    if until and until != held.earlier.until and until not in held.certificate_ends:
        # An old list must not undo a revocation.
        if held.is_revoked:
            remarks.append(
                tr("A certificate was revoked, so the certification date is not imported.")
            )
        else:
            step = step._replace(earlier=held.earlier._replace(until=until))
            remarks.append(tr("The earlier certification is updated.") if old else "")
    if step.effect is Effect.SAME and (step.licence or step.earlier):
        step = step._replace(effect=Effect.CHANGED, details=old)
    return step._replace(remark=" ".join(filter(None, remarks)))
