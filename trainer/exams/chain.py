"""The chain of a sitting. Each link's signature covers the link before, back to the form."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence

from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.forms import FormQuestion
from trainer.blueprints.notation import write_blueprint
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.answers import RunFacts
from trainer.records.sittings import GivenRow, LinkKind, LinkRow, part_body
from trainer.records.store import compact, new_id, stamp
from trainer.site.admissions import admitted_terms
from trainer.site.entries import Act, Entry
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
        for link in standing_links(records, sitting):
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


def standing_links(records: Records, sitting: str) -> list[LinkRow]:
    """The links that count, in order.

    A data folder that was copied during an exam can be resumed on two PCs, and the chain then
    has two branches. The certified one counts, or else the first to finish, or else the longest.
    """
    links = records.sittings.links(sitting)
    if len({link.number for link in links}) == len(links):
        return links
    ledger = Ledger(records)
    found = _branches(records.sittings.form_digest(sitting), links, _signers(ledger, sitting))
    kinds = (Act.CERTIFICATE_ISSUED, Act.DISPUTE_RULED)
    decisions = [each for each in ledger.of_kinds(*kinds) if each.body["sitting"] == sitting]
    return min(found, key=lambda branch: _rank(branch, decisions), default=links)


def given_answers(records: Records, sitting: str) -> dict[int, GivenRow]:
    """The answer that stands at each position, in the order given."""
    return records.sittings.given(sitting, standing_links(records, sitting))


def broken_seal(records: Records, sitting: str) -> str | None:
    """What has been changed in a real sitting since it was signed, as a sentence."""
    ledger, stored = Ledger(records), records.sittings
    entries = ledger.about(sitting)
    start = next((each for each in entries if each.kind == Act.SITTING_STARTED), None)
    if ledger.tampered(sitting) or start is None:
        return tr("An audit log entry about this exam is altered or missing.")
    form, links = stored.form_digest(sitting), stored.links(sitting)
    is_finished = any(each.kind == Act.SITTING_FINISHED for each in entries)
    if admitted_terms(start) and not links and not is_finished:
        return None  # A class exam's content stays on the candidate's PC until it ends.
    if form != start.body["form"]:
        return tr("The questions or the rules of this exam were altered.")
    if admitted_terms(start).get("terms") not in (None, stored.terms_digest(sitting)):
        return tr("This exam is not the exam that the supervisor opened.")
    if len(links) < max(entry.body.get("links", 0) for entry in entries):
        return tr("Part of the record of this exam was removed.")
    if links and not _branches(form, links, _signers(ledger, sitting)):
        return tr("The record of this exam was altered.")
    if fault := _changed_answer(links, stored.answer_digests(sitting)):
        return fault
    links = standing_links(records, sitting)
    right = sorted(at for at, row in stored.given(sitting, links).items() if row.is_right)
    marks = [
        json.loads(last.body)["right"] for last in links[-1:] if last.kind == LinkKind.FINISHED
    ]
    return (
        tr("The score of this exam does not match its answers.")
        if marks not in ([], [right])
        else None
    )


def _signers(ledger: Ledger, sitting: str) -> dict[str, bytes]:
    """The public keys that started or resumed the sitting: supervisors', and admitted ones."""
    keys = ledger.keyring.keys
    return {
        each.key: keys[each.key].public
        if each.key in keys
        else bytes.fromhex(admitted_terms(each)["public"])
        for each in ledger.about(sitting)
        if each.kind in (Act.SITTING_STARTED, Act.SITTING_RESUMED, Act.SITTING_REOPENED)
    }


def _branches(
    form: str, links: Sequence[LinkRow], signers: Mapping[str, bytes]
) -> list[list[LinkRow]]:
    """Every path from the form to a last link. None at all if any link fails its signature."""
    paths: defaultdict[int, dict[str, list[LinkRow]]] = defaultdict(dict, {0: {form: []}})
    ends: dict[str, list[LinkRow]] = {}
    for link in links:
        public, earlier = signers.get(link.key or "", b""), paths[link.number - 1]
        for previous, path in earlier.items():
            if is_signed(public, _signed_bytes(link, previous), link.signature or ""):
                head = _digest(link, previous)
                paths[link.number][head] = ends[head] = [*path, link]
                ends.pop(previous, None)
                break
        else:
            return []
    return list(ends.values())


def _rank(branch: Sequence[LinkRow], decisions: Sequence[Entry]) -> tuple[object, ...]:
    """The branch that counts has the lowest rank. Every PC with the same records agrees."""
    last = branch[-1]
    if last.kind != LinkKind.FINISHED:
        return 3, -len(branch), last.id
    issued = next((each.body for each in decisions if each.kind == Act.CERTIFICATE_ISSUED), {})
    credited = {each.body["position"] for each in decisions if each.body.get("credited")}
    correct = len(credited.union(json.loads(last.body)["right"]))
    # A certificate of format 1 does not name its last link, so its score has to tell.
    has_its_score = bool(issued) and issued["score"][0] == correct
    return 0 if issued.get("finish") == last.id else 1 if has_its_score else 2, last.at, last.id


def _changed_answer(links: list[LinkRow], found: dict[str, str]) -> str | None:
    for link in links:
        body = json.loads(link.body)
        if link.kind == LinkKind.ANSWER and found.pop(body["answer"], None) != body["digest"]:
            return tr("The answer to question {number} was altered.", number=body["position"])
    return tr("An answer was added to this exam.") if found else None


def store_sitting(
    records: Records,
    run: RunFacts,
    blueprint: Blueprint,
    form: Sequence[FormQuestion],
    signer: Signer | None,
) -> None:
    """An adaptive exam keeps its questions in its chain, because they can change."""
    with records.transaction():
        records.sittings.add(run, write_blueprint(blueprint), [] if blueprint.adaptive else form)
        if blueprint.adaptive:
            body = part_body(0, dict(enumerate(form, 1)))
            Chain(records, run.id, signer).write(new_id(), LinkKind.PART, 0, body)
