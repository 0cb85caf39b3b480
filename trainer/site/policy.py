"""A site's own requirements: table tests, PINs, and where its certificates are checked."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from trainer.base.errors import Malformed
from trainer.base.names import clean_name
from trainer.engine.notation import Json
from trainer.i18n.messages import ContextMessage, Message, tr
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session

_USUAL_CHECKLIST = (
    ContextMessage("Shuffle", "table test"),
    ContextMessage("Dealing", "table test"),
    Message("Chip work"),
    Message("Payouts"),
    Message("Procedure"),
    Message("Game protection"),
    Message("Manner with players"),
)
MOST_CHECKLIST_LINES = 30
_LONGEST_ADDRESS = 150


class Policy(NamedTuple):
    requires_table_test: bool = False
    requires_pins: bool = False
    checklist: Sequence[str] = ()
    """The lines of the table test. Empty for the usual ones."""
    checking_page: str = ""
    """The web address of the exported page that checks certificates."""

    @property
    def lines(self) -> list[str]:
        return list(self.checklist) or [each() for each in _USUAL_CHECKLIST]


def site_policy(records: Records) -> Policy:
    saved = Ledger(records).latest(Act.POLICY_SET)
    return read_policy(saved.body if saved else {})


def read_policy(body: Json) -> Policy:
    return Policy(**{name: body[name] for name in Policy._fields if name in body})


def change_policy(records: Records, session: Session, **changes: Any) -> None:
    """`changes` are fields of `Policy`."""
    with records.transaction():
        old = site_policy(records)
        new = old._replace(**changes)
        lines = [clean_name(each) for each in new.checklist if each.strip()]
        if len(lines) > MOST_CHECKLIST_LINES:
            raise Malformed(
                tr("The checklist can have {maximum} lines at most.", maximum=MOST_CHECKLIST_LINES)
            )
        new = new._replace(checklist=lines, checking_page=_clean_address(new.checking_page))
        if new != old._replace(checklist=list(old.checklist)):
            record(records, session, Act.POLICY_SET, Ledger(records).site, new._asdict())


def _clean_address(typed: str) -> str:
    """Browsers check signatures only on a secure page."""
    address = typed.strip()
    is_plain = (
        re.fullmatch(r"https://[^\s#/][^\s#]*", address, re.IGNORECASE) and address.isprintable()
    )
    if address and (not is_plain or len(address) > _LONGEST_ADDRESS):
        raise Malformed(
            tr(
                "The web address must start with https://. It cannot have spaces or a #, "
                "or be longer than {maximum} characters.",
                maximum=_LONGEST_ADDRESS,
            )
        )
    return address
