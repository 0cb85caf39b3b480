"""The language and the regional formats that are in use."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple


class Language(NamedTuple):
    code: str
    region: str
    """The locale for dates, numbers and money, such as `en_GB` or `de_CH`."""
    catalogue: gettext.NullTranslations


ENGLISH = Language("en", "en_GB", gettext.NullTranslations())

# Worker threads write messages too, so the user's choice holds for the whole process.
_chosen = ENGLISH
_for_this_task: ContextVar[Language | None] = ContextVar("language", default=None)


def current_language() -> Language:
    return _for_this_task.get() or _chosen


def set_language(language: Language) -> None:
    global _chosen
    _chosen = language


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """Uses another language on this thread for a while. JSON is written in `ENGLISH` this way."""
    token = _for_this_task.set(language)
    try:
        yield
    finally:
        _for_this_task.reset(token)
