"""The table as a widget, with the animation from one scene to the next."""

from collections.abc import Sequence

from PySide6.QtCore import QElapsedTimer, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.i18n.messages import tr
from ui.table.beside import Handful, HandfulLayout, lay_out_beside, paint_beside
from ui.table.canvas import Canvas
from ui.table.cards import paint_cards
from ui.table.chips import paint_stack
from ui.table.flights import DEALER, FLIGHT_SECONDS, Flight, LaidCard, plan_flights
from ui.table.furniture import tray_slots
from ui.table.geometry import Rect, around
from ui.table.hand_layout import CardSpot
from ui.table.layout import Layout, lay_out
from ui.table.painting import paint_table
from ui.table.plan import LEAST_HEIGHT, LEAST_WIDTH, table_scale
from ui.table.prepared import PreparedView
from ui.table.scene import Scene
from ui.table.spoken import speak_scene

_FRAME_MILLISECONDS = 16
_BLEED = 12
"""How far shadows and labels may reach outside a handful of chips."""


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
            has_gone = flight.leaves and self.seconds >= flight.delay + FLIGHT_SECONDS
            if self.seconds >= flight.delay and not has_gone:
                _paint_flight(canvas, flight, self.seconds)

    def _still_picture(self) -> QImage:
        """Paint the still parts at the first frame, since a motion may be cancelled before it."""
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


class TableView(PreparedView):
    box_clicked = Signal(int)
    """A box's number, or 0 for the dealer's cards."""
    chip_clicked = Signal(object)
    """A `Chip` in the tray."""
    handful_clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName(tr("Blackjack table"))
        self._motion: Motion | None = None
        self._handfuls: Sequence[Handful] = ()
        self._last_layout: tuple[Scene, QSize, Layout] | None = None
        self._clock = QElapsedTimer()
        self._ticker = QTimer(self)
        self._ticker.setTimerType(Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)

    @property
    def is_moving(self) -> bool:
        return self._motion is not None

    def show_scene(self, scene: Scene) -> None:
        self._stop()
        self._handfuls = ()
        super().show_scene(scene)

    def lay_beside_the_bet(self, *handfuls: Handful) -> None:
        """These are painted over the finished picture, and only their part of it is shown again."""
        if handfuls != self._handfuls:
            before, self._handfuls = self._laid_handfuls(), handfuls
            for each in (*before, *self._laid_handfuls()):
                place = QRectF(
                    *(length * self._scale for length in each.rect.inset(-_BLEED, -_BLEED))
                )
                self.update(place.toAlignedRect())

    def move_to(self, scene: Scene) -> None:
        """Show a scene at once, except that the cards and chips that differ slide into place."""
        before = self.scene
        self.show_scene(scene)
        if before is None or self.size().isEmpty():
            return
        motion = Motion(before, scene, self.size_in_pixels())
        if not motion.is_over:
            self._motion = motion
            self._clock.start()
            self._ticker.start(_FRAME_MILLISECONDS)

    def step_to(self, seconds: float) -> None:
        """Show the movement as it is this long after its start."""
        if self._motion:
            self._motion.seconds = seconds
            if self._motion.is_over:
                self._stop()
            self.update()

    def paint_scene(self, painter: QPainter, size: QSize, scene: Scene) -> None:
        paint_table(painter, QRectF(0, 0, size.width(), size.height()), scene)

    def speak(self, scene: Scene) -> str:
        return speak_scene(scene)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._motion and self._motion.size == self.size_in_pixels():
            with QPainter(self) as painter:
                self._motion.paint(painter, self.devicePixelRatioF())
        else:
            self._stop()
            super().paintEvent(event)
        if laid := self._laid_handfuls():
            with QPainter(self) as painter:
                painter.scale(self._scale, self._scale)
                paint_beside(Canvas(painter), laid)

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()
        super().hideEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # The screen around the table gets every click too.
        super().mousePressEvent(event)
        if self.scene is None or event.button() != Qt.MouseButton.LeftButton:
            return
        x, y = event.position().x() / self._scale, event.position().y() / self._scale
        layout, chips = self._layout(self.scene), self.scene.table.house.chips
        slots = zip(chips, tray_slots(layout.plan.tray, len(chips)), strict=True)
        if any(each.rect.contains(x, y) for each in self._laid_handfuls()):
            self.handful_clicked.emit()
        elif chip := next((chip for chip, slot in slots if slot.contains(x, y)), None):
            self.chip_clicked.emit(chip)
        elif (number := box_at(layout, x, y)) is not None:
            self.box_clicked.emit(number)

    def sizeHint(self) -> QSize:
        return QSize(LEAST_WIDTH, LEAST_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(LEAST_WIDTH // 3, LEAST_HEIGHT // 3)

    @property
    def _scale(self) -> float:
        return table_scale(self.width(), self.height())

    def _layout(self, scene: Scene) -> Layout:
        if self._last_layout is None or self._last_layout[:2] != (scene, self.size()):
            layout = lay_out(scene, self.width() / self._scale, self.height() / self._scale)
            self._last_layout = scene, self.size(), layout
        return self._last_layout[2]

    def _laid_handfuls(self) -> list[HandfulLayout]:
        if not (self._handfuls and self.scene and self.scene.marked):
            return []
        return lay_out_beside(self._layout(self.scene), self.scene.marked[0], self._handfuls)

    def _tick(self) -> None:
        self.step_to(self._clock.elapsed() / 1000)

    def _stop(self) -> None:
        self._motion = None
        self._ticker.stop()


def box_at(layout: Layout, x: float, y: float) -> int | None:
    """A box takes in its cards, side bets and insurance. The dealer's cards give `DEALER`."""
    if _on_cards(layout.dealer, x, y):
        return DEALER
    plan = layout.plan
    for box in layout.boxes:
        bands = Rect(box.outline.left, 0, box.outline.width, plan.insurance.bottom)
        if bands.contains(x, y - plan.drop(x)) or any(
            _on_cards(hand.cards, x, y) for hand in box.hands
        ):
            return box.number
    return None


def _on_cards(spots: list[CardSpot], x: float, y: float) -> bool:
    return bool(spots) and around(spot.rect for spot in spots).contains(x, y)
