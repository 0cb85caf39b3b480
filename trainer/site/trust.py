"""Which entries of the log count on this PC. No clock, and no claimed place in the log, decides.

An entry counts if a counting entry accepted it, or if a counting entry brought in its key and
none has since put that key out of office. Whatever puts a key out lists the entries that it had
seen, so a dismissed supervisor gains nothing by signing on a PC that has not yet heard.
An entry that its key's role does not allow never counts.
"""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trainer.engine.notation import Json
from trainer.records.actions import ActionRow
from trainer.site.admissions import admission_behind
from trainer.site.entries import Act, fingerprint, is_intact
from trainer.site.keys import key_id
from trainer.site.roles import Role, role_in


class Link(NamedTuple):
    """An entry about who may sign."""

    row: ActionRow
    body: Json
    public: bytes
    new_key: str
    seen: frozenset[str]
    accepted: frozenset[str]


class Trust:
    def __init__(self, rows: Sequence[ActionRow], site: str | None) -> None:
        """`site` is the id of the founding entry to trust. By default it is the first one here."""
        links = list(filter(None, map(_read_link, rows)))
        self._publics = {link.new_key: link.public for link in links if link.public}
        self.links = [link for link in links if self.is_intact(link.row)]
        as_they_came = sorted(self.links, key=lambda link: link.row.seq)
        foundings = (each.row.id for each in as_they_came if each.row.kind == Act.SITE_FOUNDED)
        self.site = site or next(foundings, "")
        self._limits = [link for link in self.links if role_in(link.body) is not Role.SUPERVISOR]
        self._acceptances = [link for link in self.links if link.accepted]
        self._settled: dict[str, bool] = {}
        # When two supervisors put each other out, this PC keeps to what it heard first.
        for link in sorted(as_they_came, key=lambda link: not _puts_out(link)):
            self._settled[link.row.id] = self._holds(link.row, {link.row.id: None})

    def is_intact(self, row: ActionRow) -> bool:
        """Whether it is as its signer left it, whoever that was."""
        if row.key not in self._publics:
            return bool((admission := admission_behind(row)) and self.is_intact(admission))
        return is_intact(row, self._publics[row.key])

    def counts(self, row: ActionRow) -> bool:
        if row.id in self._settled:
            return self._settled[row.id]
        if not self.is_intact(row):
            return False
        if row.key not in self._publics and (admission := admission_behind(row)):
            return self.copy_counts(admission)
        return self._holds(row, {})

    def copy_counts(self, row: ActionRow) -> bool:
        """For a row from outside the log, which could borrow the id of an entry that counts."""
        return row.id not in self._settled and row.id != self.site and self.counts(row)

    def _holds(self, row: ActionRow, found: dict[str, bool | None]) -> bool:
        """`found` has the verdicts of this one inquiry, with None for those still open."""

        def counts(link: Link, *, if_open: bool = False) -> bool:
            id_ = link.row.id
            if id_ in self._settled:
                return self._settled[id_]
            if id_ not in found:
                found[id_] = None
                found[id_] = self._holds(link.row, found)
            verdict = found[id_]
            return if_open if verdict is None else verdict

        if row.id == self.site:
            return True
        limits = (each for each in self._limits if each.new_key == row.key)
        if any(not role_in(each.body).may_sign(row.kind) and counts(each) for each in limits):
            return False
        if any(fingerprint(row) in each.accepted and counts(each) for each in self._acceptances):
            return True
        start = next(
            (each for each in self.links if each.new_key == row.key and counts(each)), None
        )
        return start is not None and not any(
            fingerprint(row) not in end.seen
            and counts(end, if_open=True)
            and not any(map(counts, self._returns(end, row)))
            for end in self._ends(start)
        )

    def _ends(self, start: Link) -> Iterator[Link]:
        """What would put this key out of office."""
        for link in filter(_puts_out, self.links):
            is_later = _order(link.row) > _order(start.row)
            if link.row.subject == start.row.subject and (is_later or not link.public):
                yield link

    def _returns(self, end: Link, row: ActionRow) -> list[Link]:
        """What would have brought its supervisor back before they signed `row`."""
        return [
            link
            for link in self.links
            if (end.row.kind, link.row.kind) == (Act.SUPERVISOR_DISABLED, Act.SUPERVISOR_ENABLED)
            and link.row.subject == end.row.subject
            and _order(end.row) < _order(link.row) < _order(row)
        ]


def _order(row: ActionRow) -> tuple[int, str]:
    return row.revision, row.id


def _puts_out(link: Link) -> bool:
    return link.row.kind in (Act.SUPERVISOR_DISABLED, Act.KEY_ENDORSED)


def _read_link(row: ActionRow) -> Link | None:
    try:
        body = json.loads(row.body)
        public = bytes.fromhex(body.get("public", ""))
        seen, accepted = (frozenset(body.get(name, ())) for name in ("seen", "accepted"))
    except (ValueError, TypeError, AttributeError):
        return None
    return Link(row, body, public, key_id(public) if public else "", seen, accepted)
