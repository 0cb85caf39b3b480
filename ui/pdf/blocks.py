"""What a document is made of."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str


class GridColumn(NamedTuple):
    title: str
    share: float = 1
    is_figure: bool = False


class Shaded(NamedTuple):
    text: str
    fill_colour: str


class Grid(NamedTuple):
    columns: Sequence[GridColumn]
    rows: Sequence[Sequence[str | Shaded]]


class Figures(NamedTuple):
    pairs: Sequence[tuple[str, str]]
    """Each a value and its caption."""


class Pictures(NamedTuple):
    height_mm: float
    painters: Sequence[tuple[str, Callable[[QPainter, QRectF], None]]]
    """Each a title and what paints under it, in units the size of a screen's pixels."""


class SignatureLines(NamedTuple):
    captions: Sequence[str]


class PageBreak(NamedTuple):
    pass


Block = Heading | Text | Grid | Figures | Pictures | SignatureLines | PageBreak
