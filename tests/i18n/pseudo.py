"""A made-up language that shows which texts are not translated, and which are cut off.

"Pay {amount}" becomes "[Páý {amount}]": accented, 40% longer, and in brackets.
"""

import gettext
import re
from functools import cache
from io import BytesIO
from math import ceil

from babel.messages.mofile import write_mo

from scripts.messages import CATALOGUES, TEMPLATE, read_catalogue
from trainer.i18n.language import Language

_ACCENTS = str.maketrans("aeiouycnszAEIOUYCNSZ", "áéíóúýçñšžÁÉÍÓÚÝÇÑŠŽ")
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_FILLER = "öñé "
UNSEEN_BRACKETS = "\N{INVISIBLE SEPARATOR}\N{INVISIBLE PLUS}"


def disguised(text):
    parts = _PLACEHOLDER.split(text)
    words = "".join(each if at % 2 else each.translate(_ACCENTS) for at, each in enumerate(parts))
    extra = max(0, ceil(0.4 * len("".join(parts[::2]))) - 2)
    return f"[{words}{(' ' + _FILLER * extra)[:extra]}]"


@cache
def pseudo_language():
    """Made from the extracted messages, so that one which extraction misses stays in English."""
    catalogue = read_catalogue(TEMPLATE)
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(map(disguised, message.id))
        elif message.id:
            message.string = disguised(message.id)
    return _language(catalogue, "en", "de_DE")


def in_unseen_brackets(code):
    """A real language, with each text between two marks that take no room."""
    catalogue = read_catalogue(CATALOGUES / f"{code}.po")
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(each.join(UNSEEN_BRACKETS) for each in message.string)
        elif message.id:
            message.string = message.string.join(UNSEEN_BRACKETS)
    return _language(catalogue, code, code)


def _language(catalogue, code, region):
    write_mo(compiled := BytesIO(), catalogue)
    return Language(code, region, gettext.GNUTranslations(BytesIO(compiled.getvalue())))
