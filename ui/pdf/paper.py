"""The sizes of paper. Importing this does not import Qt."""

from enum import StrEnum

_LETTER_COUNTRIES = frozenset(
    ("US", "CA", "MX", "PR", "PH", "CL", "CO", "CR", "GT", "NI", "PA", "SV", "VE", "BZ", "DO")
)


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def usual_paper() -> PaperSize:
    from PySide6.QtCore import QLocale

    country = QLocale.territoryToCode(QLocale().territory())
    return PaperSize.LETTER if country in _LETTER_COUNTRIES else PaperSize.A4
