"""Who may use a command or the Python interface on other people's records."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from trainer.base.errors import Refused
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.roles import Right

if TYPE_CHECKING:
    from trainer.site.session import Session

SUPERVISOR_VARIABLE = "DEALER_TRAINER_SUPERVISOR"
PASSWORD_VARIABLE = "DEALER_TRAINER_PASSWORD"


def require_supervisor(
    records: Records,
    name: str | None = None,
    password: str | None = None,
    ask: Callable[[str, bool], str] = lambda question, is_secret: "",
    right: Right = Right.MANAGE,
) -> "Session | None":
    """None while the folder has no supervisor. The environment answers before anyone is asked."""
    if not records.actions.exist():
        return None
    from trainer.site.supervisors import sign_in

    who = name or os.environ.get(SUPERVISOR_VARIABLE) or ask(tr("Supervisor"), False)
    secret = who and (password or os.environ.get(PASSWORD_VARIABLE) or ask(tr("Password"), True))
    if not who or not secret:
        raise Refused(
            tr(
                "A supervisor must sign in for this. "
                "Type the name and password, or set {name_variable} and {password_variable}.",
                name_variable=SUPERVISOR_VARIABLE,
                password_variable=PASSWORD_VARIABLE,
            )
        )
    session = sign_in(records, who, secret)
    session.require(right)
    return session
