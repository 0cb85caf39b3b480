"""A trainee's PIN, which keeps classmates out of their records in the app.

A PIN wraps a key. Each change names the row that it follows and is signed with that row's key,
so another PC can check that the old PIN was known.
"""

import re
import secrets
from collections import defaultdict
from collections.abc import Callable, Sequence

from trainer.base.errors import Malformed, Refused
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.edits import Edit
from trainer.records.people import Trainee
from trainer.records.secrets import pin_in, read_pin_row
from trainer.records.store import compact, new_id
from trainer.site.entries import EDITS, Act
from trainer.site.keys import Signer, is_signed, opened_with, wrapping_key
from trainer.site.ledger import check_may_sign, record
from trainer.site.policy import site_policy
from trainer.site.session import Session
from trainer.site.signed_edits import Backings
from trainer.site.throttle import unlock

_ISSUED_DIGITS = 6


def check_pin(records: Records, trainee: str, pin: str) -> None:
    if wrapped := records.secrets.pin(trainee):
        unlock(records, trainee, wrapped, pin.strip(), tr("The PIN is wrong."))


def set_pin(records: Records, trainee: str, pin: str, old_pin: str = "") -> None:
    """An empty PIN removes it."""
    if pin and not re.fullmatch("[0-9]{4,8}", pin):
        raise Malformed(tr("A PIN must have 4 to 8 digits."))
    if not pin and site_policy(records).requires_pins:
        raise Refused(tr("This site requires a PIN, so you cannot remove yours."))
    before = records.secrets.pin_row(trainee)
    new: Json = {"follows": before.id if before else None}
    if pin:
        new |= _wrapped(pin)
    if old := pin_in(before):
        private = unlock(records, trainee, old, old_pin.strip(), tr("The current PIN is wrong."))
        if "public" in old:
            new["proof"] = Signer(private).sign(_signed_bytes(new)).hex()
        else:
            # The first release's PINs wrap no key, so the proof is the key that opens the wrapping.
            new["proof"] = wrapping_key(old, old_pin.strip()).hex()
    elif not pin:
        return
    with records.transaction():
        if records.secrets.pin_row(trainee) != before:
            raise Refused(tr("The PIN was just changed on another PC. Try again."))
        records.trainees.edits.await_signature([records.secrets.set_pin(trainee, new)])


def clear_pin(records: Records, session: Session, trainee: str) -> None:
    with records.transaction():
        body = {EDITS: [records.secrets.set_pin(trainee, None).digest]}
        record(records, session, Act.PIN_CLEARED, trainee, body, trainee=trainee)
        records.secrets.forget_wrong_tries(trainee)


def without_a_pin(records: Records) -> list[Trainee]:
    return [each for each in records.trainees.active() if not records.secrets.has_pin(each.id)]


def issue_pins(
    records: Records,
    session: Session,
    people: Sequence[Trainee],
    deliver: Callable[[dict[Trainee, str]], object],
) -> None:
    """The PINs are stored only after `deliver` has printed them, so that none is lost."""
    check_may_sign(records, session.signer, Act.PINS_ISSUED)
    pins = {each: f"{secrets.randbelow(10**_ISSUED_DIGITS):0{_ISSUED_DIGITS}}" for each in people}
    wrapped = {each.id: _wrapped(pin) | {"follows": None} for each, pin in pins.items()}
    deliver(pins)
    with records.transaction():
        edits = [records.secrets.set_pin(id_, each).digest for id_, each in wrapped.items()]
        record(records, session, Act.PINS_ISSUED, new_id(), {EDITS: edits, "count": len(edits)})


def _wrapped(pin: str) -> Json:
    signer = Signer()
    return signer.wrapped_under(pin) | {"public": signer.public.hex()}


def choose_pin(rows: Sequence[Edit], backings: Backings) -> tuple[Edit | None, list[Edit]]:
    """Of one person's rows, the one in force and those that do not count."""
    backed = sorted(filter(backings.of, rows), key=backings.rank, reverse=True)
    followers = defaultdict(list)
    # Of two changes to one PIN, a backed one wins, and otherwise the one that arrived first.
    for row in dict.fromkeys([*backed, *rows]):
        followers[compact(read_pin_row(row).get("follows"))].append(row)

    def chain_from(row: Edit | None) -> list[Edit]:
        chain = [row] if row else []
        while row := next(
            (
                each
                for each in followers[compact(row.id if row else None)]
                if each not in chain and (each in backed or _may_follow(row, each))
            ),
            None,
        ):
            chain.append(row)
        return chain

    chains = [chain_from(start) for start in (*backed, None)]
    counting = {row for chain in chains for row in chain}
    return next(reversed(chains[0]), None), [row for row in rows if row not in counting]


def _may_follow(before: Edit | None, row: Edit) -> bool:
    old, new = pin_in(before), read_pin_row(row)
    if old is None:
        return pin_in(row) is not None
    try:
        if "public" in old:
            return is_signed(bytes.fromhex(old["public"]), _signed_bytes(new), new["proof"])
        return opened_with(old, bytes.fromhex(new["proof"])) is not None
    except (KeyError, TypeError, ValueError):
        return False


def _signed_bytes(new: Json) -> bytes:
    return compact(["dealer-trainer pin 1", new | {"proof": None}]).encode()
