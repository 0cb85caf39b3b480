"""The language and the regional formats that are in use."""

import gettext
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

CATALOGUES = Path(__file__).with_name("catalogues")


class Language(NamedTuple):
    code: str
    region: str
    """The locale for dates, numbers and money, such as `en_GB` or `de_CH`."""
    catalogue: gettext.NullTranslations
    is_requested: bool = False
    """A command's `--language` comes before every remembered choice."""


ENGLISH = Language("en", "en_GB", gettext.NullTranslations())

# Worker threads write messages too, so the user's choice holds for the whole process.
_chosen = ENGLISH
_for_this_task: ContextVar[Language | None] = ContextVar("language", default=None)


def language_codes() -> list[str]:
    """English, and each language that has a compiled catalogue."""
    return [ENGLISH.code, *sorted(file.stem for file in CATALOGUES.glob("*.mo"))]


def language_named(code: str, system_region: str = "") -> Language:
    """A language that the app lacks gives English.

    The system's region gives the formats, unless it belongs to another of the app's languages.
    """
    codes, systems = language_codes(), system_region.partition("_")[0]
    found = Language(code, code, _catalogue(code)) if code in codes[1:] else ENGLISH
    is_local = systems == found.code or (found is ENGLISH and systems and systems not in codes)
    return found._replace(region=system_region) if is_local else found


@cache
def _catalogue(code: str) -> gettext.GNUTranslations:
    with (CATALOGUES / f"{code}.mo").open("rb") as stream:
        return gettext.GNUTranslations(stream)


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
