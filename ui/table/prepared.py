"""A widget whose next picture can be painted ahead of time."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QHideEvent, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.table.canvas import Canvas
from ui.table.scene import Scene
from ui.widgets import colours


class _Frame(NamedTuple):
    scene: Scene
    picture: QImage
    description: str


class PreparedView(QWidget):
    """Keeps two finished pictures at most: the scene on show, and the one prepared."""

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self._frames: list[_Frame] = []
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        self.setAccessibleDescription(self._description(scene))
        self.update()

    def prepare(self, scene: Scene) -> None:
        """Paint a scene ahead of time, so that showing it is one copy."""
        self._frame(scene)

    def paint_scene(self, painter: QPainter, size: QSize, scene: Scene) -> None:
        """Cover every pixel."""
        raise NotImplementedError

    def speak(self, scene: Scene) -> str:
        raise NotImplementedError

    def size_in_pixels(self) -> QSize:
        ratio = self.devicePixelRatioF()
        return QSize(ceil(self.width() * ratio), ceil(self.height() * ratio))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if self.scene is None:
                painter.fillRect(self.rect(), QColor(colours.BACKGROUND))
            else:
                Canvas(painter).copy(self._frame(self.scene).picture, 0, 0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._frames.clear()

    def _description(self, scene: Scene) -> str:
        known = (frame.description for frame in self._frames if frame.scene == scene)
        return next(known, None) or self.speak(scene)

    def _frame(self, scene: Scene) -> _Frame:
        size = self.size_in_pixels()
        self._frames = [frame for frame in self._frames if frame.picture.size() == size]
        for frame in self._frames:
            if frame.scene == scene:
                return frame
        picture = self._spare_picture(size)
        if not picture.isNull():
            with QPainter(picture) as painter:
                self.paint_scene(painter, size, scene)
        on_show = scene == self.scene
        description = self.accessibleDescription() if on_show else self.speak(scene)
        self._frames.append(_Frame(scene, picture, description))
        return self._frames[-1]

    def _spare_picture(self, size: QSize) -> QImage:
        """Painting over an old picture is quicker than touching fresh memory."""
        if len(self._frames) < 2:
            return QImage(size, QImage.Format.Format_RGB32)
        return self._frames.pop(1 if self._frames[0].scene == self.scene else 0).picture
