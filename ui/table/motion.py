"""The frames between two scenes: one still picture, and the moving pieces stamped over it."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from ui.table.canvas import Canvas
from ui.table.cards import paint_cards
from ui.table.chips import paint_stack
from ui.table.flights import FLIGHT_SECONDS, Flight, plan_flights
from ui.table.painting import paint_table
from ui.table.pieces import LaidCard
from ui.table.plan import table_scale
from ui.table.scene import Scene


class Motion:
    def __init__(self, before: Scene, after: Scene, size: QSize) -> None:
        """The size is in the screen's own pixels."""
        self.size = size
        self.seconds = 0.0
        self._scene = after
        self._scale = scale = table_scale(size.width(), size.height())
        self._flights = plan_flights(before, after, size.width() / scale, size.height() / scale)
        self._length = max((each.delay + FLIGHT_SECONDS for each in self._flights), default=0)
        self._still: QImage | None = None

    @property
    def is_over(self) -> bool:
        return self.seconds >= self._length

    def paint(self, painter: QPainter, pixel_ratio: float) -> None:
        Canvas(painter).copy(self._still_picture(), 0, 0)
        painter.scale(self._scale / pixel_ratio, self._scale / pixel_ratio)
        canvas = Canvas(painter)
        for flight in self._flights:
            if self.seconds >= flight.delay:
                _paint_flight(canvas, flight, self.seconds)

    def _still_picture(self) -> QImage:
        """Painted with the first frame, so that a motion cut short before it costs nothing."""
        if self._still is None:
            self._still = QImage(self.size, QImage.Format.Format_RGB32)
            lifted = frozenset(flight.end for flight in self._flights if not flight.leaves)
            with QPainter(self._still) as painter:
                paint_table(painter, self._still.rect(), self._scene, lifted)
        return self._still


def _paint_flight(canvas: Canvas, flight: Flight, seconds: float) -> None:
    piece, rect = flight.piece, flight.rect_at(seconds)
    if isinstance(piece, LaidCard):
        face = [piece.card] if piece.card else []
        paint_cards(canvas, [piece.spot._replace(rect=rect)], face, piece.dimmed)
    else:
        paint_stack(canvas, piece.stack._replace(rect=rect))
