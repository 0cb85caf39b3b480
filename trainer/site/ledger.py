"""The signed log of supervisors' actions. A site's state is whatever its sound entries say."""

from collections.abc import Collection, Iterable

from trainer.base.errors import Refused
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.actions import ActionRow
from trainer.records.preferences import THIS_PC
from trainer.records.store import compact, new_id, stamp
from trainer.site.admissions import AdmittedSigner
from trainer.site.entries import EDITS, Act, Entry, entry_from_row, signed_bytes, words_digest
from trainer.site.keyring import KEYRING_ACTS, keyring_of
from trainer.site.keys import Signer
from trainer.site.session import Session

OWN_SITE = "site"
"""The preference that names this PC's site, among several whose records it may hold."""


class Ledger:
    """A view of the log for one piece of work. Its keyring is read once, when it is made."""

    def __init__(self, records: Records) -> None:
        self._records = records
        chosen = records.preferences.get(THIS_PC, OWN_SITE)
        self.keyring = keyring_of(tuple(records.actions.of_kinds(KEYRING_ACTS)), chosen)
        self.site = self.keyring.site

    def of_kinds(self, *kinds: Act, trainee: str | None = None) -> list[Entry]:
        return self._sound(self._records.actions.of_kinds(kinds, trainee))

    def has_any(self, kind: Act) -> bool:
        return any(map(self.keyring.vouches_for, self._records.actions.of_kinds([kind])))

    def of_people(self, people: Collection[str], *kinds: Act) -> list[Entry]:
        return self._sound(self._records.actions.of_people(kinds, people))

    def about(self, subject: str) -> list[Entry]:
        return self._sound(self._records.actions.about(subject))

    def of_own_site(self, *kinds: Act) -> list[Entry]:
        return [entry for entry in self.of_kinds(*kinds) if entry.subject == self.site]

    def latest(self, kind: Act) -> Entry | None:
        return next(reversed(self.of_own_site(kind)), None)

    def tampered(self, *subjects: str) -> set[str]:
        """The subjects that have an entry which is not as it was signed."""
        rows = self._records.actions.about_any(subjects)
        return {row.subject for row in rows if not self.keyring.is_intact(row)}

    def is_whole(self) -> bool:
        """Whether every entry is as it was signed and none is missing. It checks them all."""
        rows = self._records.actions.all()
        present = {None, *(row.id for row in rows)}
        return all(row.previous in present and self.keyring.is_intact(row) for row in rows)

    def _sound(self, rows: Iterable[ActionRow]) -> list[Entry]:
        return [entry_from_row(row) for row in rows if self.keyring.vouches_for(row)]


def check_may_sign(records: Records, signer: Signer, kind: Act) -> None:
    keyring = Ledger(records).keyring
    if not keyring.may_sign(signer.id):
        raise Refused(tr("This supervisor can no longer make changes. Ask another supervisor."))
    if not (role := keyring.keys[signer.id].role).may_sign(kind):
        raise role.refusal()


def record(
    records: Records,
    session: Session,
    kind: Act,
    subject: str,
    body: Json | None = None,
    *,
    words: Json | None = None,
    trainee: str | None = None,
) -> None:
    """Sign an action into the log. Names and notes go in `words`, which can be erased later."""
    sign_entry(records, session.signer, kind, subject, body, words=words, trainee=trainee)


def sign_entry(
    records: Records,
    signer: Signer,
    kind: Act,
    subject: str,
    body: Json | None = None,
    *,
    words: Json | None = None,
    trainee: str | None = None,
) -> None:
    actions = records.actions
    # The salt keeps an erased name from being guessed from its digest.
    text = compact({**words, "salt": new_id()}) if words else None
    with records.transaction():
        if actions.exist() == (kind is Act.SITE_FOUNDED):
            raise Refused(
                tr("This site already has a supervisor.")
                if actions.exist()
                else tr("Set up the site first.")
            )
        keyring = Ledger(records).keyring
        if isinstance(signer, AdmittedSigner):
            body = {**(body or {}), **signer.proof()}
        elif kind is not Act.SITE_FOUNDED:
            check_may_sign(records, signer, kind)
        if kind is Act.SITE_FOUNDED:
            # A new site takes over the names and PINs that its folder holds.
            edits = records.trainees.edits
            body = {**(body or {}), EDITS: edits.take_for_signing(edits.all())}
        row = ActionRow(
            id=new_id(),
            **stamp(records.clock.now()),
            kind=kind.value,
            subject=subject,
            trainee=trainee,
            revision=actions.next_revision(keyring.vouches_for),
            body=compact(body or {}),
            words_digest=text and words_digest(text),
            previous=actions.last_id(),
            key=signer.id,
            words=text,
        )
        actions.add(row._replace(signature=signer.sign(signed_bytes(row)).hex()))
