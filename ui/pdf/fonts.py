"""The faces used on paper, and what this PC's fonts cannot draw."""

import unicodedata
from enum import Enum
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QRawFont, QTextLayout


class Face(Enum):
    """A typeface, as its font families with the best first."""

    SANS = ("Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "DejaVu Sans")
    SERIF = (
        "Palatino Linotype",
        "Palatino",
        "P052",
        "Noto Serif",
        "Times New Roman",
        "Liberation Serif",
        "DejaVu Serif",
    )
    MONO = ("Consolas", "Menlo", "DejaVu Sans Mono", "Noto Sans Mono", "Liberation Mono")


def print_font(face: Face, size: int, is_bold: bool = False, text: str = "") -> QFont:
    """Prefers a family that has all of `text`, so that a name doesn't change face midway."""
    family = _installed(face)[0]
    if not text.isascii():
        family = next((each for each in _installed(face) if _covers(each, text)), family)
    font = QFont(family)
    font.setPixelSize(size)
    font.setBold(is_bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # A ligature is copied out of a PDF as one odd character, which searches then miss.
    font.setFeature(QFont.Tag("liga"), 0)
    return font


def missing_characters(text: str) -> str:
    """The characters that would print as empty boxes, each once."""
    characters = dict.fromkeys(unicodedata.normalize("NFC", text))
    return "".join(each for each in characters if _is_visible(each) and not _can_draw(each))


@cache
def _installed(face: Face) -> tuple[str, ...]:
    # Qt adds the foundry, as in "P052 [urw]", when a family comes from several.
    present = {family.partition(" [")[0] for family in QFontDatabase.families()}
    return tuple(family for family in face.value if family in present) or (QFont().family(),)


def _covers(family: str, text: str) -> bool:
    return 0 not in QRawFont.fromFont(QFont(family)).glyphIndexesForString(text)


def _is_visible(character: str) -> bool:
    return not character.isspace() and unicodedata.category(character) not in ("Cc", "Cf")


def _can_draw(character: str) -> bool:
    """Shape it as printing will, fallback fonts included. Glyph 0 is the empty box."""
    layout = QTextLayout(character, print_font(Face.SANS, 12))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())
