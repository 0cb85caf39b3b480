"""The rows of the signed log, and the names and notes that are kept apart from it."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from trainer.records.edits import HIGHEST_REVISION
from trainer.records.store import OF_PERSON, Store, compact


class ActionRow(NamedTuple):
    """Everything but `seq`, `signature` and `words` is signed. `words` is held by its digest."""

    id: str
    at: str
    utc_offset: int
    kind: str
    subject: str
    trainee: str | None
    revision: int
    body: str
    words_digest: str | None
    previous: str | None
    key: str
    signature: str = ""
    seq: int = 0
    words: str | None = None


SAMPLE_SITES = "SELECT 1 FROM actions WHERE kind = 'site-founded' AND body LIKE '%\"sample\":true%'"
_STORED = ActionRow._fields[: ActionRow._fields.index("seq")]
_SELECT = (
    f"SELECT {', '.join(f'actions.{name}' for name in _STORED)}, actions.seq, words"
    " FROM actions LEFT JOIN words USING (id)"
)


class Actions:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, row: ActionRow) -> None:
        with self._store.transaction():
            self._store.insert("actions", dict(zip(_STORED, row, strict=False)))
            if row.words:
                self.keep_words(row.id, row.trainee, row.words)

    def add_unless_known(self, row: ActionRow) -> None:
        with self._store.transaction():
            if not self._store.has("actions", row.id):
                self.add(row)

    def keep_words(self, id_: str, trainee: str | None, words: str) -> None:
        self._store.insert("words", {"id": id_, "trainee": trainee, "words": words})

    def exist(self) -> bool:
        return self.last_id() is not None

    def are_a_sample(self) -> bool:
        """Read without checking signatures, so that it is quick enough for the first window."""
        return bool(self._store.rows(SAMPLE_SITES))

    def last_id(self) -> str | None:
        rows = self._store.rows("SELECT id FROM actions ORDER BY seq DESC LIMIT 1")
        return rows[0][0] if rows else None

    def next_revision(self, counts: Callable[[ActionRow], bool]) -> int:
        """Above every entry that this PC has seen, so that all PCs put the log in one order."""
        sql = "SELECT coalesce(max(revision), 0) FROM actions WHERE revision < ?"
        highest: int = self._store.rows(sql, [HIGHEST_REVISION])[0][0]
        beyond = reversed(self._rows(f"revision >= {HIGHEST_REVISION}", []))
        return 1 + next((row.revision for row in beyond if counts(row)), highest)

    def shred_words(self, ids: Collection[str]) -> None:
        self._store.shred("words", f"id IN ({', '.join('?' * len(ids))})", list(ids))

    def all(self) -> list[ActionRow]:
        return self._rows("1", [])

    def about(self, subject: str) -> list[ActionRow]:
        return self._rows("subject = ?", [subject])

    def about_any(self, subjects: Collection[str]) -> list[ActionRow]:
        return self._rows("subject IN (SELECT value FROM json_each(?))", [compact(list(subjects))])

    def of_kinds(self, kinds: Collection[str], trainee: str | None = None) -> list[ActionRow]:
        condition = f"kind IN ({', '.join('?' * len(kinds))})"
        if trainee is None:
            return self._rows(condition, list(kinds))
        return self._rows(f"{condition} AND actions.trainee {OF_PERSON}", [*kinds, trainee])

    def of_people(self, kinds: Collection[str], people: Collection[str]) -> list[ActionRow]:
        among = "IN (SELECT value FROM json_each(?))"
        profiles = f"SELECT trainee FROM people WHERE person {among}"
        condition = f"kind {among} AND actions.trainee IN ({profiles})"
        return self._rows(condition, [compact(list(kinds)), compact(list(people))])

    def _rows(self, condition: str, values: Sequence[str]) -> list[ActionRow]:
        sql = f"{_SELECT} WHERE {condition} ORDER BY revision, id"
        return list(map(ActionRow._make, self._store.rows(sql, values)))
