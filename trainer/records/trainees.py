"""Who practises. Facts hold only a trainee's id, so the details here can change or go."""

from typing import NamedTuple

from trainer.errors import Refused
from trainer.names import clean_name, match_key, search_key
from trainer.prose import quoted
from trainer.records.store import Store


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

    def goes_by(self, typed: str) -> bool:
        return match_key(typed) in (match_key(self.name), match_key(self.staff_id or self.name))


class Trainees:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> list[Trainee]:
        """One for each person, archived and erased ones too."""
        latest = {each.id: each for each in self._revisions("trainee = person", [])}
        return sorted(latest.values(), key=lambda each: (search_key(each.name), each.id))

    def active(self) -> list[Trainee]:
        return [each for each in self.all() if not each.is_archived]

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
        name = clean_name(name)
        staff_id = clean_name(staff_id, "staff id") if staff_id else None
        group = clean_name(group, "group") if group else None
        with self._store.transaction():
            id_ = self._store.add_fact("trainees")
            self._store.insert("people", {"trainee": id_, "person": id_})
            self._store.add_fact(
                "trainee_details",
                trainee=id_,
                revision=1,
                name=name,
                staff_id=staff_id,
                class_group=group,
            )
        return Trainee(id_, name, staff_id, group)

    def find(self, name_or_staff_id: str) -> Trainee | None:
        wanted, everyone = match_key(name_or_staff_id), self.all()
        found = [each for each in everyone if each.staff_id and match_key(each.staff_id) == wanted]
        found = found or [each for each in everyone if match_key(each.name) == wanted]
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
        return self.find(name) or self.add(name)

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
