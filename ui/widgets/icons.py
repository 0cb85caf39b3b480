"""Paints icons from the Lucide set, by their names there."""

from functools import cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from ui.widgets import colours

if TYPE_CHECKING:
    from zipfile import Path

_LARGEST_PIXELS = 64


@cache
def _archive() -> "Path":
    """The first window has no icons, so that it need not wait for these imports."""
    from importlib.resources import files
    from zipfile import Path

    return Path(str(files("lucide") / "lucide.zip"))


@cache
def _pixmap(name: str, colour: str, pixels: int) -> QPixmap:
    from PySide6.QtSvg import QSvgRenderer

    drawing = (_archive() / f"{name}.svg").read_bytes().replace(b"currentColor", colour.encode())
    pixmap = QPixmap(pixels, pixels)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        QSvgRenderer(drawing).render(painter)
    return pixmap


def paint_icon(
    painter: QPainter, name: str, left: float, middle: float, size: int, colour: str
) -> None:
    pixmap = _pixmap(name, colour, round(size * painter.device().devicePixelRatioF()))
    place = QRectF(round(left), round(middle - size / 2), size, size)
    painter.drawPixmap(place, pixmap, QRectF(pixmap.rect()))


def qt_icon(name: str, colour: str = colours.MUTED) -> QIcon:
    return QIcon(_pixmap(name, colour, _LARGEST_PIXELS))
