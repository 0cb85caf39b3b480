"""Slows the guessing of passwords, recovery codes and PINs, across restarts and programs."""

from math import ceil

from trainer.base.errors import Refused
from trainer.engine.notation import Json
from trainer.i18n.messages import tr_plural
from trainer.records import Records
from trainer.site.keys import unwrap

FREE_TRIES = 3
FIRST_WAIT_SECONDS = 5
LONGEST_WAIT_SECONDS = 300


def unlock(records: Records, owner: str, wrapped: Json | None, typed: str, refusal: str) -> bytes:
    """What `typed` unwraps. Slow by design, so keep it off the window's thread."""
    secrets, now = records.secrets, records.clock.now().timestamp()
    count, last = secrets.wrong_tries(owner) or (0, now)
    if last > now:
        # The clock was put back, which must not turn a short wait into a long one.
        last = now
        secrets.set_wrong_tries(owner, count, last)
    if (wait := ceil(last + _wait_after(count) - now)) > 0:
        raise Refused(
            tr_plural(
                "Too many wrong entries. Wait {count} second and try again.",
                "Too many wrong entries. Wait {count} seconds and try again.",
                wait,
            )
        )
    value = unwrap(wrapped, typed)
    if value is None:
        secrets.set_wrong_tries(owner, count + 1, records.clock.now().timestamp())
        raise Refused(refusal)
    secrets.forget_wrong_tries(owner)
    return value


def _wait_after(failures: int) -> int:
    if failures < FREE_TRIES:
        return 0
    return min(FIRST_WAIT_SECONDS << min(failures - FREE_TRIES, 16), LONGEST_WAIT_SECONDS)
