"""A made-up language that shows which texts are not translated, and which are cut off.

"Pay {amount}" becomes "[Páý {amount}]": accented, 40% longer, and in brackets.
"""

import gettext
import re
from functools import cache
from io import BytesIO
from math import ceil

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from scripts.messages import template
from trainer.i18n.language import Language

_ACCENTS = str.maketrans("aeiouycnszAEIOUYCNSZ", "áéíóúýçñšžÁÉÍÓÚÝÇÑŠŽ")
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_FILLER = "öñé "


def disguised(text):
    parts = _PLACEHOLDER.split(text)
    words = "".join(each if at % 2 else each.translate(_ACCENTS) for at, each in enumerate(parts))
    extra = max(0, ceil(0.4 * len("".join(parts[::2]))) - 2)
    return f"[{words}{(' ' + _FILLER * extra)[:extra]}]"


@cache
def pseudo_language():
    """Made from the extracted messages, so that one which extraction misses stays in English."""
    catalogue, compiled = read_po(BytesIO(template()), locale="en"), BytesIO()
    for message in catalogue:
        if message.pluralizable:
            message.string = tuple(map(disguised, message.id))
        elif message.id:
            message.string = disguised(message.id)
    write_mo(compiled, catalogue)
    return Language("en", "de_DE", gettext.GNUTranslations(BytesIO(compiled.getvalue())))
