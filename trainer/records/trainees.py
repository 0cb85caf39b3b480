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
        return {id_: labels[person] for id_, person in self.persons().items()}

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
        with self._store.transaction():
            self._add_revision(trainee, None)
            # Profiles that only a staff id holds together must not part when it changes.
            for profile in self._profiles(trainee.id):
                if profile.id != trainee.id and profile.id not in dict(self._joins()):
                    self._add_revision(profile, trainee.id)
        return trainee

    def join(self, kept: Trainee, other: Trainee) -> None:
        """Profiles that were joined to `other` follow it."""
        with self._store.transaction():
            self.revise(other)
            self._add_revision(other, kept.id)
            self.work_out_people()

    def profiles(self, person: str) -> list[str]:
        return [each.id for each in self._profiles(person)]

    def erase(self, person: Trainee) -> None:
        """Each of their profiles keeps one nameless revision."""
        stand_in = Trainee(person.id, f"Leaver {person.id[:6]}", None, person.group, True, True)
        with self._store.transaction():
            profiles = self.profiles(person.id)
            for id_ in profiles:
                self._add_revision(
                    stand_in._replace(id=id_), None if id_ == person.id else person.id
                )
            self.shred(profiles)

    def erased(self) -> set[str]:
        """The profiles that have only nameless revisions."""
        sql = "SELECT trainee FROM trainee_details GROUP BY trainee HAVING min(erased)"
        return {id_ for (id_,) in self._store.rows(sql)}

    def awaiting_erasure(self) -> set[str]:
        """Those that another PC has erased, while their names are still here."""
        sql = "SELECT trainee FROM trainee_details GROUP BY 1 HAVING max(erased) > min(erased)"
        return {id_ for (id_,) in self._store.rows(sql)}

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
            self.work_out_people()

    def work_out_people(self) -> None:
        """Which profiles are one person. The same facts give the same answer on every PC."""
        latest = {each.id: each for each in self._revisions("trainee_details", [])}
        found, known = people_among(latest, self._joins()), self.persons()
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

    def _add_revision(self, trainee: Trainee, joined_to: str | None) -> None:
        sql = "SELECT coalesce(max(revision), 0) + 1 FROM trainee_details WHERE trainee = ?"
        self._store.add_fact(
            "trainee_details",
            trainee=trainee.id,
            revision=self._store.rows(sql, [trainee.id])[0][0],
            name=trainee.name,
            staff_id=trainee.staff_id,
            class_group=trainee.group,
            archived=trainee.is_archived,
            erased=trainee.is_erased,
            joined_to=joined_to,
        )

    def _joins(self) -> list[tuple[str, str]]:
        sql = "SELECT trainee, joined_to FROM trainee_details WHERE joined_to IS NOT NULL"
        return self._store.rows(sql)

    def _profiles(self, person: str) -> Iterable[Trainee]:
        return self._latest(f"trainee {OF_PERSON}", [person])

    def _latest(
        self, condition: str = "trainee = person", values: Sequence[str] = ()
    ) -> Iterable[Trainee]:
        source = f"trainee_details JOIN people USING (trainee) WHERE {condition}"
        return {each.id: each for each in self._revisions(source, values)}.values()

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
