"""Stores trainees' details. Other tables hold only an id, so details can change or be erased."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any

from trainer.base.errors import Refused
from trainer.base.names import match_key, search_key, spelling_key
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import quoted
from trainer.records.edits import DETAILS, Edit, Edits, profile_id
from trainer.records.people import Trainee, people_among
from trainer.records.store import OF_PERSON, Store, compact, new_id

_IN_FORCE = f"""people JOIN {DETAILS} AS details ON details.seq = coalesce(
    (SELECT seq FROM standing_edits JOIN {DETAILS} USING (trainee, seq)
        WHERE kind = '{DETAILS}' AND trainee = person),
    (SELECT seq FROM {DETAILS} WHERE trainee = person ORDER BY erased, revision DESC, id DESC)
)"""
"""Each profile, with its person's row in force. If that row is lost, the newest stands in."""
_IS_A_PERSON = "people.trainee = person"


class Trainees:
    def __init__(self, store: Store) -> None:
        self._store, self.edits = store, Edits(store)

    def all(self) -> list[Trainee]:
        """One for each person, archived and erased ones too."""
        return sorted(self._read(_IS_A_PERSON), key=lambda each: (search_key(each.name), each.id))

    def active(self) -> list[Trainee]:
        return [each for each in self.all() if not each.is_archived]

    def known(self) -> list[Trainee]:
        """Everyone who still has a name: all but the erased."""
        return [each for each in self.all() if not each.is_erased]

    def groups(self) -> list[str]:
        sql = f"SELECT DISTINCT class_group FROM {_IN_FORCE} WHERE {_IS_A_PERSON} AND NOT erased"
        return sorted((group for (group,) in self._store.rows(sql) if group), key=search_key)

    def persons(self, only: Iterable[str | None] | None = None) -> dict[str, str]:
        """For every id that a fact may hold, the id of the profile that now stands for it."""
        sql = "SELECT trainee, person FROM people"
        if only is None:
            return dict(self._store.rows(sql))
        among = "trainee IN (SELECT value FROM json_each(?))"
        return dict(self._store.rows(f"{sql} WHERE {among}", [compact(list(only))]))

    def labels(self) -> dict[str, str]:
        """For every id that a fact may hold."""
        labels = {each.id: each.label for each in self.all()}
        unknown = tr("(name not synced yet)")
        return {id_: labels.get(person, unknown) for id_, person in self.persons().items()}

    def get(self, id_: str) -> Trainee:
        """The person, even through the id of a profile that was joined to theirs."""
        return self._read("people.trainee = ?", id_)[0]

    def add(self, name: str, staff_id: str | None = None, group: str | None = None) -> Trainee:
        new, first_row = Trainee("", name, staff_id, group).cleaned(), new_id()
        new = new._replace(id=profile_id(first_row, new.name, new.staff_id))
        with self._store.transaction():
            self._store.add_fact("trainees", id=new.id)
            self._store.insert("people", {"trainee": new.id, "person": new.id})
            edit = self._add_details(new, first_row)
            # The id proves the name. A signature keeps a twin with this staff id from taking over.
            if new.staff_id:
                self.edits.await_signature([edit])
        return new

    def revise(self, trainee: Trainee) -> Edit:
        """Store these details as the profile's next revision."""
        with self._store.transaction():
            edit = self._add_details(trainee.cleaned(), new_id())
            self.edits.await_signature([edit])
        return edit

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

    def work_out_people(
        self,
        profiles: Mapping[str, Trainee],
        joins: Sequence[tuple[str, str]],
        signed: Collection[str],
    ) -> None:
        """Which profiles are one person. The same facts give the same answer on every PC."""
        found = {id_: id_ for id_ in self._ids("SELECT id FROM trainees")}
        found, known = found | people_among(profiles, joins, signed), self.persons()
        changed = [each for each in found.items() if known.get(each[0]) != each[1]]
        # A summary covers all of a person's profiles, so it goes when one comes or leaves.
        people = {each for id_, person in changed for each in (person, known.get(id_))}
        with self._store.transaction():
            self._store.write_many("REPLACE INTO people VALUES (?, ?)", changed)
            self._store.write_many(
                "DELETE FROM summaries WHERE person = ?", [[each] for each in people]
            )

    def find(self, name_or_staff_id: str) -> Trainee | None:
        everyone = self.known()
        # The first release let invisible characters tell two people apart. Both stay reachable.
        found = _going_by(name_or_staff_id, everyone, spelling_key)
        found = found or _going_by(name_or_staff_id, everyone, match_key)
        if len(found) > 1:
            raise Refused(
                tr_plural(
                    "{count} trainee matches {name}. Use a staff ID.",
                    "{count} trainees match {name}. Use a staff ID.",
                    len(found),
                    name=quoted(name_or_staff_id),
                )
            )
        return found[0] if found else None

    def named(self, name_or_staff_id: str) -> Trainee:
        if trainee := self.find(name_or_staff_id):
            return trainee
        raise Refused(tr("There is no trainee {name}.", name=quoted(name_or_staff_id)))

    def find_or_add(self, name: str) -> Trainee:
        """For signing in, which an archived person cannot do, even as a second profile."""
        trainee = self.find(name) or self.add(name)
        if trainee.is_archived:
            raise Refused(
                tr(
                    "The profile of {name} is archived. Ask a supervisor to make it active again.",
                    name=trainee.label,
                )
            )
        return trainee

    def _ids(self, sql: str, *values: str) -> list[str]:
        return [id_ for (id_,) in self._store.rows(sql, values)]

    def _add_details(self, trainee: Trainee, row_id: str) -> Edit:
        return self.edits.add(
            DETAILS,
            [trainee.id],
            id=row_id,
            trainee=trainee.id,
            name=trainee.name,
            staff_id=trainee.staff_id,
            class_group=trainee.group,
            archived=trainee.is_archived,
            erased=trainee.is_erased,
        )

    def _read(self, condition: str, *values: str) -> list[Trainee]:
        columns = "person, name, staff_id, class_group, archived, erased"
        rows = self._store.rows(f"SELECT {columns} FROM {_IN_FORCE} WHERE {condition}", values)
        return list(map(_read_trainee, rows))


def _going_by(typed: str, everyone: Sequence[Trainee], key: Callable[[str], str]) -> list[Trainee]:
    wanted = key(typed)
    found = [each for each in everyone if each.staff_id and key(each.staff_id) == wanted]
    found = found or [each for each in everyone if key(each.name) == wanted]
    return found or [each for each in everyone if key(each.label) == wanted]


def trainee_in(edit: Edit) -> Trainee:
    return _read_trainee((edit.trainee, *edit.content))


def _read_trainee(row: Sequence[Any]) -> Trainee:
    id_, name, staff_id, group, archived, erased = row
    return Trainee(id_, name, staff_id, group, bool(archived), bool(erased))
