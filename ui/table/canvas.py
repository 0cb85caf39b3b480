"""Draws each small picture once and then copies it, on screen. Paper gets the vectors."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil
from typing import TypeVarTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from trainer.i18n.language import current_language
from ui.table.geometry import Rect

_Details = TypeVarTuple("_Details")

_BLEED = 3
"""How far a shadow or an outline may reach outside its picture's rectangle."""
_BYTES_AT_UNIT_SCALE = 4 * 2**20
_MOST_BYTES = 32 * 2**20
_BOOKKEEPING_BYTES = 1024


class PictureCache:
    """Keeps the pictures used most recently, within a number of bytes."""

    def __init__(self) -> None:
        self.bytes = 0
        self._budget = 2 * _BYTES_AT_UNIT_SCALE
        self._pictures: OrderedDict[Hashable, QImage] = OrderedDict()

    def suit_scale(self, scale: float) -> None:
        self._budget = min(int(_BYTES_AT_UNIT_SCALE * max(scale**2, 2)), _MOST_BYTES)

    def get(self, key: Hashable) -> QImage | None:
        picture = self._pictures.get(key)
        if picture is not None:
            self._pictures.move_to_end(key)
        return picture

    def put(self, key: Hashable, picture: QImage) -> None:
        self._pictures[key] = picture
        self.bytes += picture.sizeInBytes() + _BOOKKEEPING_BYTES
        while self.bytes > self._budget:
            _, oldest = self._pictures.popitem(last=False)
            self.bytes -= oldest.sizeInBytes() + _BOOKKEEPING_BYTES


pictures = PictureCache()


class Canvas:
    """Wraps a painter whose transform stays as it is."""

    def __init__(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.painter = painter
        to_device = painter.deviceTransform()
        self.scale = to_device.m11()
        self.has_pixels = (
            painter.paintEngine().type() == QPaintEngine.Type.Raster
            and not to_device.isRotating()
            and self.scale == to_device.m22() > 0
        )
        self._origin = to_device.dx(), to_device.dy()
        self._in_units = painter.worldTransform()
        self._in_pixels: QTransform = to_device.inverted()[0] * self._in_units

    def stamp(
        self, rect: Rect, draw: Callable[[QPainter, Rect, *_Details], None], *details: *_Details
    ) -> None:
        """Have `draw` fill a rectangle. What it draws may depend only on the size and details."""
        if not self.has_pixels:
            self.painter.save()
            self.painter.translate(rect.left, rect.top)
            draw(self.painter, Rect(0, 0, rect.width, rect.height), *details)
            self.painter.restore()
            return
        size = round(rect.width, 1), round(rect.height, 1), self.scale
        key = (draw, details, size, current_language())
        bleed = ceil(_BLEED * self.scale)
        picture = pictures.get(key)
        if picture is None:
            picture = self._blank(rect, bleed)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(bleed, bleed)
                painter.scale(self.scale, self.scale)
                draw(painter, Rect(0, 0, rect.width, rect.height), *details)
            pictures.put(key, picture)
        self.copy(picture, rect.left, rect.top, bleed)

    def copy(self, picture: QImage, left: float, top: float, bleed: int = 0) -> None:
        """Copy pixel for pixel, so that nothing is blurred."""
        x, y = self._origin
        painter = self.painter
        painter.setWorldTransform(self._in_pixels)
        painter.drawImage(
            round(x + left * self.scale) - bleed, round(y + top * self.scale) - bleed, picture
        )
        painter.setWorldTransform(self._in_units)

    def _blank(self, rect: Rect, bleed: int) -> QImage:
        picture = QImage(
            ceil(rect.width * self.scale) + 2 * bleed,
            ceil(rect.height * self.scale) + 2 * bleed,
            QImage.Format.Format_ARGB32_Premultiplied,
        )
        picture.fill(Qt.GlobalColor.transparent)
        return picture
