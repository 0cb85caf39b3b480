"""The chain of a sitting. Each link's signature covers the link before, back to the form."""

import hashlib
import json

from trainer.engine.notation import Json
from trainer.records import Records
from trainer.records.sittings import LinkKind, LinkRow
from trainer.records.store import compact, stamp
from trainer.site.entries import Act
from trainer.site.keys import Signer, is_signed
from trainer.site.ledger import Ledger


def _signed_bytes(link: LinkRow, previous: str) -> bytes:
    return compact(["dealer-trainer link 1", previous, *link[:-1]]).encode()


def _digest(link: LinkRow, previous: str) -> str:
    return hashlib.sha256(_signed_bytes(link, previous)).hexdigest()


class Chain:
    """Adds links. A mock exam has no signer, and its links no signature."""

    def __init__(self, records: Records, sitting: str, signer: Signer | None) -> None:
        self._records, self._sitting, self.signer = records, sitting, signer
        self.links: list[LinkRow] = []
        self._head = records.sittings.form_digest(sitting)
        for link in records.sittings.links(sitting):
            self.accept(link)

    def write(self, id_: str, kind: LinkKind, used_ms: int, body: Json) -> LinkRow:
        """Store the next link, unless an earlier try did. Once it has committed, `accept` it."""
        if stored := self._records.sittings.link(id_):
            return stored
        signer = self.signer
        link = LinkRow(
            id=id_,
            **stamp(self._records.clock.now()),
            sitting=self._sitting,
            number=len(self.links) + 1,
            kind=kind.value,
            used_ms=used_ms,
            body=compact(body),
            key=signer.id if signer else None,
        )
        if signer:
            link = link._replace(signature=signer.sign(_signed_bytes(link, self._head)).hex())
        self._records.sittings.add_link(link)
        return link

    def accept(self, link: LinkRow) -> None:
        self._head = _digest(link, self._head)
        self.links.append(link)


def broken_seal(records: Records, sitting: str) -> str | None:
    """What has been changed in a real sitting since it was signed, as a clause."""
    ledger, stored = Ledger(records), records.sittings
    opened = [
        e for e in ledger.about(sitting) if e.kind in (Act.SITTING_STARTED, Act.SITTING_RESUMED)
    ]
    if ledger.is_tampered(sitting) or not opened or opened[0].kind != Act.SITTING_STARTED:
        return "a supervisor's entry about it is altered or missing"
    head, links = stored.form_digest(sitting), stored.links(sitting)
    if head != opened[0].body["form"]:
        return "its questions or its rules have been altered"
    if len(links) < max(entry.body.get("links", 0) for entry in ledger.about(sitting)):
        return "part of its record has been removed"
    signers = {entry.key: ledger.keyring.keys[entry.key].public for entry in opened}
    for link in links:
        public = signers.get(link.key or "")
        if not public or not is_signed(public, _signed_bytes(link, head), link.signature or ""):
            return "its record has been altered"
        head = _digest(link, head)
    if fault := _changed_answer(links, stored.answer_digests(sitting)):
        return fault
    right = sorted(position for position, row in stored.given(sitting).items() if row.is_right)
    marks = [json.loads(link.body)["right"] for link in links if link.kind == LinkKind.FINISHED]
    return "its marks are not those of its answers" if marks not in ([], [right]) else None


def _changed_answer(links: list[LinkRow], found: dict[str, str]) -> str | None:
    for link in links:
        body = json.loads(link.body)
        if link.kind == LinkKind.ANSWER and found.pop(body["answer"], None) != body["digest"]:
            return f"the answer to question {body['position']} has been altered"
    return "an answer has been added" if found else None
