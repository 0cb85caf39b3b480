"""Supervisors' accounts. Whatever takes a password runs scrypt, and is slow by design."""

import secrets
from typing import NamedTuple

from trainer.engine.notation import Json
from trainer.errors import Malformed, Refused
from trainer.names import clean_name, match_key
from trainer.records import Records
from trainer.records.secrets import Secret
from trainer.records.store import new_id
from trainer.site.entries import Act
from trainer.site.keyring import Supervisor
from trainer.site.keys import Signer
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session
from trainer.site.throttle import unlock

SHORTEST_PASSWORD = 8
_CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_MISREAD = str.maketrans("OIL", "011", " -")
_WRONG = "The supervisor's name or {} is wrong."


class Credentials(NamedTuple):
    """A key, ready to store. Made before a transaction starts, so that scrypt holds no lock."""

    signer: Signer
    recovery_code: str
    under_password: Json
    under_code: Json

    def store(self, records: Records, supervisor: str) -> None:
        records.secrets.set(supervisor, Secret.PASSWORD, self.under_password)
        records.secrets.set(supervisor, Secret.RECOVERY, self.under_code)
        records.secrets.forget(supervisor, Secret.FAILURES)


def check_password(password: str) -> str:
    if len(password) < SHORTEST_PASSWORD:
        raise Malformed(f"A password needs at least {SHORTEST_PASSWORD} characters.")
    return password


def new_credentials(password: str, signer: Signer | None = None) -> Credentials:
    signer = signer or Signer()
    code = "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(4)) for _ in range(6))
    under_password = signer.wrapped_under(check_password(password))
    return Credentials(signer, code, under_password, signer.wrapped_under(_plain(code)))


def all_supervisors(records: Records) -> list[Supervisor]:
    return list(Ledger(records).keyring.supervisors.values())


def sign_in(records: Records, name: str, password: str) -> Session:
    return _unlock(records, name, Secret.PASSWORD, password, _WRONG.format("password"))


def recover(records: Records, name: str, code: str, password: str) -> tuple[Session, str]:
    """Set a new password on the same key. The code is spent, and the new one is returned."""
    check_password(password)
    session = _unlock(records, name, Secret.RECOVERY, _plain(code), _WRONG.format("recovery code"))
    credentials = new_credentials(password, session.signer)
    with records.transaction():
        record(records, session, Act.PASSWORD_RECOVERED, session.supervisor)
        credentials.store(records, session.supervisor)
    return session, credentials.recovery_code


def change_password(records: Records, session: Session, old: str, new: str) -> None:
    check_password(new)
    unlock(records, session.supervisor, Secret.PASSWORD, old, "The present password is wrong.")
    wrapped = session.signer.wrapped_under(new)
    with records.transaction():
        record(records, session, Act.PASSWORD_CHANGED, session.supervisor)
        records.secrets.set(session.supervisor, Secret.PASSWORD, wrapped)


def add_supervisor(records: Records, session: Session, name: str, password: str) -> str:
    """Returns the new supervisor's recovery code."""
    name = clean_name(name)
    if _named(records, name):
        raise Refused(f"There is a supervisor called {name} already.")
    return _endorse(records, session, Act.SUPERVISOR_ADDED, new_id(), password, {"name": name})


def reset_password(records: Records, session: Session, supervisor: str, password: str) -> str:
    """For someone with neither password nor code: a new key, which the session's key endorses."""
    _check_is_another(session, supervisor)
    return _endorse(records, session, Act.KEY_ENDORSED, supervisor, password, None)


def set_active(records: Records, session: Session, supervisor: str, *, active: bool) -> None:
    """Nobody can disable themselves, so a site always has a supervisor."""
    _check_is_another(session, supervisor)
    kind = Act.SUPERVISOR_ENABLED if active else Act.SUPERVISOR_DISABLED
    record(records, session, kind, supervisor)


def _check_is_another(session: Session, supervisor: str) -> None:
    if supervisor == session.supervisor:
        raise Refused("Another supervisor must do that for you.")


def _endorse(
    records: Records, session: Session, kind: Act, who: str, password: str, words: Json | None
) -> str:
    credentials = new_credentials(password)
    with records.transaction():
        record(
            records, session, kind, who, {"public": credentials.signer.public.hex()}, words=words
        )
        credentials.store(records, who)
    return credentials.recovery_code


def _unlock(records: Records, name: str, kind: Secret, typed: str, refusal: str) -> Session:
    supervisor = _named(records, name)
    if supervisor is None:
        raise Refused(refusal)
    signer = Signer(unlock(records, supervisor.id, kind, typed, refusal))
    if signer.id != supervisor.key:
        raise Refused(f"The stored key of {supervisor.name} is not the one that the site trusts.")
    if not supervisor.is_active:
        raise Refused(f"{supervisor.name} has been disabled as a supervisor.")
    return Session(supervisor.id, supervisor.name, signer, records.clock)


def _named(records: Records, name: str) -> Supervisor | None:
    wanted = match_key(name)
    return next((each for each in all_supervisors(records) if match_key(each.name) == wanted), None)


def _plain(code: str) -> str:
    return code.strip().upper().translate(_MISREAD)
