"""Who practises. Facts hold only a trainee's id, so the details here can change or go."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from trainer.errors import Refused
from trainer.names import clean_name, match_key, search_key
from trainer.prose import quoted
from trainer.records.people import people_among
from trainer.records.store import OF_PERSON, Store, compact


class Trainee(NamedTuple):
    id: str
    name: str
    staff_id: str | None = None
    group: str | None = None
    is_archived: bool = False
    is_erased: bool = False

    @property
    def label(self) -> str:
        return f"{self.name} ({self.staff_id})" if self.staff_id else self.name

    @property
    def state(self) -> str:
        if self.is_erased:
            return "Erased"
        return "Archived" if self.is_archived else "Active"

    def cleaned(self) -> "Trainee":
        staff_id, group = (self.staff_id or "").strip(), (self.group or "").strip()
        return self._replace(
            name=clean_name(self.name),
            staff_id=clean_name(staff_id, "staff id") if staff_id else None,
            group=clean_name(group, "group") if group else None,
        )

    def goes_by(self, typed: str) -> bool:
        return match_key(typed) in (match_key(self.name), match_key(self.staff_id or self.name))


class Trainees:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Trainee]:
        """One for each person, archived and erased ones too."""
        return sorted(self._latest(), key=lambda each: (search_key(each.name), each.id))

    def active(self) -> list[Trainee]:
        return [each for each in self.all() if not each.is_archived]

    def known(self) -> list[Trainee]:
        """Everyone who still has a name: all but the erased."""
        return [each for each in self.all() if not each.is_erased]

    def groups(self) -> list[str]:
        groups = {each.group for each in self._latest() if each.group and not each.is_erased}
        return sorted(groups, key=search_key)

    def persons(self) -> dict[str, str]:
        """For every id that a fact may hold, the id of the profile that now stands for it."""
        return dict(self._store.rows("SELECT trainee, person FROM people"))

    def labels(self) -> dict[str, str]:
        """For every id that a fact may hold."""
        labels = {each.id: each.label for each in self.all()}
        return {id_: labels.get(person, "Still arriving") for id_, person in self.persons().items()}

    def get(self, id_: str) -> Trainee:
        """The person, even through the id of a profile that was joined to theirs."""
        source = "trainee_details WHERE trainee = (SELECT person FROM people WHERE trainee = ?)"
        return self._revisions(source, [id_])[-1]

    def add(self, name: str, staff_id: str | None = None, group: str | None = None) -> Trainee:
        with self._store.transaction():
            id_ = self._store.add_fact("trainees")
            self._store.insert("people", {"trainee": id_, "person": id_})
            return self.revise(Trainee(id_, name, staff_id, group))

    def revise(self, trainee: Trainee) -> Trainee:
        """Store these details as the profile's next revision, and return them as stored."""
        trainee = trainee.cleaned()
        sql = "SELECT coalesce(max(revision), 0) + 1 FROM trainee_details WHERE trainee = ?"
        with self._store.transaction():
            self._store.add_fact(
                "trainee_details",
                trainee=trainee.id,
                revision=self._store.rows(sql, [trainee.id])[0][0],
                name=trainee.name,
                staff_id=trainee.staff_id,
                class_group=trainee.group,
                archived=trainee.is_archived,
                erased=trainee.is_erased,
            )
        return trainee

    def profiles(self, id_: str) -> list[str]:
        """Every profile of the person."""
        return self._ids(f"SELECT trainee FROM people WHERE trainee {OF_PERSON}", id_)

    def erased_somewhere(self) -> set[str]:
        """The profiles that have a nameless revision, which by itself erases nothing."""
        return set(self._ids("SELECT trainee FROM trainee_details WHERE erased"))

    def leavers(self) -> set[str]:
        """The profiles that have been shredded here. Their details are never taken in again."""
        return set(self._ids("SELECT trainee FROM leavers"))

    def shred(self, profiles: Collection[str]) -> None:
        store, ids = self._store, [compact(list(profiles))]
        theirs = "IN (SELECT value FROM json_each(?))"
        with store.transaction():
            store.shred("trainee_details", f"NOT erased AND trainee {theirs}", ids)
            for table in ("words", "pins"):
                store.shred(table, f"trainee {theirs}", ids)
            store.shred(
                "conflicts",
                "kind IN ('trainee_details', 'words', 'pins')"
                " AND EXISTS (SELECT 1 FROM json_each(?) WHERE instr(theirs, value))",
                ids,
            )
            for table in ("wrong_tries", "preferences"):
                store.write(f"DELETE FROM {table} WHERE owner {theirs}", ids)
            store.write("INSERT OR IGNORE INTO leavers SELECT value FROM json_each(?)", ids)

    def work_out_people(self, joins: Sequence[tuple[str, str]]) -> None:
        """Which profiles are one person. The same facts give the same answer on every PC."""
        latest = {each.id: each for each in self._revisions("trainee_details", [])}
        found = {id_: id_ for id_ in self._ids("SELECT id FROM trainees")}
        found, known = found | people_among(latest, joins), self.persons()
        changed = [each for each in found.items() if known.get(each[0]) != each[1]]
        self._store.write_many("REPLACE INTO people VALUES (?, ?)", changed)

    def find(self, name_or_staff_id: str) -> Trainee | None:
        wanted, everyone = match_key(name_or_staff_id), self.known()
        found = [each for each in everyone if each.staff_id and match_key(each.staff_id) == wanted]
        found = found or [each for each in everyone if match_key(each.name) == wanted]
        found = found or [each for each in everyone if match_key(each.label) == wanted]
        if len(found) > 1:
            raise Refused(
                f"{len(found)} trainees go by {quoted(name_or_staff_id)}, so use a staff id."
            )
        return found[0] if found else None

    def named(self, name_or_staff_id: str) -> Trainee:
        if trainee := self.find(name_or_staff_id):
            return trainee
        raise Refused(f"There is no trainee {quoted(name_or_staff_id)}.")

    def find_or_add(self, name: str) -> Trainee:
        """For signing in, which an archived person cannot do, even as a second profile."""
        trainee = self.find(name) or self.add(name)
        if trainee.is_archived:
            raise Refused(f"{trainee.label} is archived, so ask a supervisor to bring them back.")
        return trainee

    def _ids(self, sql: str, *values: str) -> list[str]:
        return [id_ for (id_,) in self._store.rows(sql, values)]

    def _latest(self) -> Iterable[Trainee]:
        source = "trainee_details JOIN people USING (trainee) WHERE trainee = person"
        return {each.id: each for each in self._revisions(source, [])}.values()

    def _revisions(self, source: str, values: Sequence[str]) -> list[Trainee]:
        """Each profile's last one stands. A nameless one does so once the rest are shredded."""
        rows = self._store.rows(
            "SELECT trainee, name, staff_id, class_group, archived, erased"
            f" FROM {source} ORDER BY erased DESC, revision, id",
            values,
        )
        return [
            Trainee(id_, name, staff_id, group, bool(archived), bool(erased))
            for id_, name, staff_id, group, archived, erased in rows
        ]
