"""Supervisors' accounts. Whatever takes a password runs scrypt, and is slow by design."""

import secrets
from contextlib import suppress
from typing import NamedTuple

from trainer.base.errors import Malformed, NotSaved, Refused
from trainer.base.names import clean_name, match_key
from trainer.engine.notation import Json
from trainer.i18n.messages import Message, tr
from trainer.records import Records
from trainer.records.store import new_id
from trainer.site.entries import Act, fingerprint
from trainer.site.keyring import Supervisor
from trainer.site.keys import Signer
from trainer.site.ledger import Ledger, record
from trainer.site.roles import Right, Role
from trainer.site.session import Session
from trainer.site.signed_edits import sign_waiting_edits
from trainer.site.throttle import unlock
from trainer.site.wrappings import shred_old_wrappings, wrapped_key

SHORTEST_PASSWORD = 8
CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011", " -")
_PASSWORD, _CODE = "password", "recovery code"
_WRONG = {
    _PASSWORD: Message("The supervisor's name or password is wrong."),
    _CODE: Message("The supervisor's name or recovery code is wrong."),
}


class Credentials(NamedTuple):
    """A key, ready to store. Made before a transaction starts, so that scrypt holds no lock."""

    signer: Signer
    recovery_code: str
    wrapped: Json


def check_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Malformed(
            tr("A password needs at least {minimum} characters.", minimum=SHORTEST_PASSWORD)
        )
    return password


def new_credentials(password: str, signer: Signer | None = None) -> Credentials:
    signer = signer or Signer()
    code = "-".join("".join(secrets.choice(CODE_LETTERS) for _ in range(4)) for _ in range(6))
    typed = {_PASSWORD: check_password(password), _CODE: _plain(code)}
    return Credentials(signer, code, {by: signer.wrapped_under(each) for by, each in typed.items()})


def all_supervisors(records: Records) -> list[Supervisor]:
    return list(Ledger(records).keyring.supervisors.values())


def sign_in(records: Records, name: str, password: str) -> Session:
    return _unlock(records, name, _PASSWORD, password)


def recover(records: Records, name: str, code: str, password: str) -> tuple[Session, str]:
    """Set a new password on the same key. The code is spent, and the new one is returned."""
    check_password(password)
    session = _unlock(records, name, _CODE, _plain(code))
    credentials = new_credentials(password, session.signer)
    _wrap_anew(records, session, Act.PASSWORD_RECOVERED, credentials.wrapped)
    return session, credentials.recovery_code


def change_password(records: Records, session: Session, old: str, new: str) -> None:
    check_password(new)
    wrapped = wrapped_key(records, session.signer.id)
    wrong = tr("The current password is wrong.")
    unlock(records, session.supervisor, wrapped.get(_PASSWORD), old, wrong)
    changed = wrapped | {_PASSWORD: session.signer.wrapped_under(new)}
    _wrap_anew(records, session, Act.PASSWORD_CHANGED, changed)


def add_supervisor(
    records: Records, session: Session, name: str, password: str, role: Role = Role.SUPERVISOR
) -> str:
    """Returns the new supervisor's recovery code."""
    name = clean_name(name)
    if find_supervisor(records, name):
        raise Refused(tr("There is already a supervisor called {name}.", name=name))
    return _endorse(
        records, session, Act.SUPERVISOR_ADDED, new_id(), password, {"name": name, "role": role}
    )


def reset_password(
    records: Records, session: Session, supervisor: str, password: str, role: Role | None = None
) -> str:
    """A new key, for someone who has neither password nor code, or who gets a new `role`."""
    _check_is_another(session, supervisor)
    role = role or Ledger(records).keyring.supervisors[supervisor].role
    return _endorse(records, session, Act.KEY_ENDORSED, supervisor, password, {"role": role})


def set_active(records: Records, session: Session, supervisor: str, *, active: bool) -> None:
    """Nobody can disable themselves, so a site always has a supervisor."""
    _check_is_another(session, supervisor)
    kind = Act.SUPERVISOR_ENABLED if active else Act.SUPERVISOR_DISABLED
    with records.transaction():
        record(records, session, kind, supervisor, {} if active else _seen(records, supervisor))


def _check_is_another(session: Session, supervisor: str) -> None:
    if supervisor == session.supervisor:
        raise Refused(tr("You cannot do this for your own account. Ask another supervisor."))


def _endorse(
    records: Records, session: Session, kind: Act, who: str, password: str, body: Json
) -> str:
    credentials = new_credentials(password)
    with records.transaction():
        body = body | _seen(records, who) | {"public": credentials.signer.public.hex()}
        record(records, session, kind, who, body, words=credentials.wrapped)
        records.secrets.forget_wrong_tries(who)
    return credentials.recovery_code


def _seen(records: Records, supervisor: str) -> Json:
    """What they have signed so far, which goes on counting after they leave office."""
    keyring = Ledger(records).keyring
    keys = {id_ for id_, key in keyring.keys.items() if key.supervisor == supervisor}
    theirs = (row for row in records.actions.all() if row.key in keys and keyring.vouches_for(row))
    return {"seen": list(map(fingerprint, theirs))}


def _wrap_anew(records: Records, session: Session, kind: Act, wrapped: Json) -> None:
    with records.transaction():
        record(records, session, kind, session.supervisor, words=wrapped)
        shred_old_wrappings(records)


def _unlock(records: Records, name: str, by: str, typed: str) -> Session:
    supervisor, refusal = find_supervisor(records, name), _WRONG[by]()
    if supervisor is None:
        raise Refused(refusal)
    wrapped = wrapped_key(records, supervisor.key).get(by)
    signer = Signer(unlock(records, supervisor.id, wrapped, typed, refusal))
    if signer.id != supervisor.key:
        raise Refused(
            tr(
                "The stored key of {name} is not the key that this site trusts. "
                "Ask another supervisor to reset the password.",
                name=supervisor.name,
            )
        )
    if not supervisor.is_active:
        raise Refused(tr("The supervisor account of {name} is disabled.", name=supervisor.name))
    session = Session(supervisor.id, supervisor.name, signer, records.clock, supervisor.role)
    # A full disk must not keep a supervisor out. The edits then wait for the next sign-in.
    with suppress(NotSaved):
        if session.role.has(Right.MANAGE):
            sign_waiting_edits(records, session)
    return session


def find_supervisor(records: Records, name: str) -> Supervisor | None:
    wanted = match_key(name)
    return next((each for each in all_supervisors(records) if match_key(each.name) == wanted), None)


def _plain(code: str) -> str:
    return code.strip().upper().translate(_MISREAD)
