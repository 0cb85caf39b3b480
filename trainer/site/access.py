"""Who may use a command or the Python interface on other people's records."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from trainer.errors import Refused
from trainer.records import Records

if TYPE_CHECKING:
    from trainer.site.session import Session

SUPERVISOR_VARIABLE = "DEALER_TRAINER_SUPERVISOR"
PASSWORD_VARIABLE = "DEALER_TRAINER_PASSWORD"

Asking = Callable[[], str | None]


def require_supervisor(records: Records, name: Asking, password: Asking) -> "Session | None":
    """None while the folder has no supervisor. The environment answers before anyone is asked."""
    if not records.actions.exist():
        return None
    from trainer.site.supervisors import sign_in

    who = os.environ.get(SUPERVISOR_VARIABLE) or name()
    secret = who and (os.environ.get(PASSWORD_VARIABLE) or password())
    if not who or not secret:
        raise Refused(
            f"A supervisor must sign in for this, at the prompt or through {SUPERVISOR_VARIABLE} "
            f"and {PASSWORD_VARIABLE}."
        )
    return sign_in(records, who, secret)
