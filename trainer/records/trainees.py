"""Who practises. Facts hold only a trainee's id, so the details here can change or go."""

from collections.abc import Iterable
from typing import NamedTuple

from trainer.errors import Refused
from trainer.names import clean_name, match_key, search_key
from trainer.prose import quoted
from trainer.records.store import OF_PERSON, Store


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
        return self._revisions("trainee = (SELECT person FROM people WHERE trainee = ?)", [id_])[-1]

    def add(self, name: str, staff_id: str | None = None, group: str | None = None) -> Trainee:
        with self._store.transaction():
            id_ = self._store.add_fact("trainees")
            self._store.insert("people", {"trainee": id_, "person": id_})
            return self.revise(Trainee(id_, name, staff_id, group))

    def revise(self, trainee: Trainee, joined_to: str | None = None) -> Trainee:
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
                joined_to=joined_to,
            )
        return trainee

    def join(self, kept: Trainee, other: Trainee) -> None:
        """Profiles that were joined to `other` follow it."""
        with self._store.transaction():
            self.revise(other, joined_to=kept.id)
            self._store.write("UPDATE people SET person = ? WHERE person = ?", [kept.id, other.id])

    def erase(self, person: Trainee) -> None:
        """Each of their profiles keeps one nameless revision, which outranks any older copy."""
        stand_in = Trainee(person.id, f"Leaver {person.id[:6]}", None, person.group, True, True)
        with self._store.transaction():
            profiles = self._store.rows("SELECT trainee FROM people WHERE person = ?", [person.id])
            for (id_,) in profiles:
                self.revise(stand_in._replace(id=id_), None if id_ == person.id else person.id)
            self._store.shred("trainee_details", f"NOT erased AND trainee {OF_PERSON}", [person.id])
            self._store.shred("words", f"trainee {OF_PERSON}", [person.id])
            for table in ("secrets", "preferences"):
                self._store.write(f"DELETE FROM {table} WHERE owner {OF_PERSON}", [person.id])

    def clear_traces(self) -> list[str]:
        """After an erasure is committed. Returns the files that may still hold what it removed."""
        return self._store.clear_traces()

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

    def _latest(self) -> Iterable[Trainee]:
        return {each.id: each for each in self._revisions("trainee = person", [])}.values()

    def _revisions(self, condition: str, values: list[str]) -> list[Trainee]:
        rows = self._store.rows(
            "SELECT trainee, name, staff_id, class_group, archived, erased FROM trainee_details"
            f" JOIN people USING (trainee) WHERE {condition} ORDER BY revision, id",
            values,
        )
        return [
            Trainee(id_, name, staff_id, group, bool(archived), bool(erased))
            for id_, name, staff_id, group, archived, erased in rows
        ]
