"""The table as a widget."""

from PySide6.QtCore import QElapsedTimer, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.table.layout import lay_out
from ui.table.motion import Motion
from ui.table.painting import paint_table
from ui.table.plan import LEAST_HEIGHT, LEAST_WIDTH, table_scale
from ui.table.pointing import box_at
from ui.table.prepared import PreparedView
from ui.table.scene import Scene
from ui.table.spoken import speak_scene

_FRAME_MILLISECONDS = 16


class TableView(PreparedView):
    box_clicked = Signal(int)
    """A box's number, or 0 for the dealer's cards."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Blackjack table")
        self._motion: Motion | None = None
        self._clock = QElapsedTimer()
        self._ticker = QTimer(self)
        self._ticker.setTimerType(Qt.TimerType.PreciseTimer)
        self._ticker.timeout.connect(self._tick)

    @property
    def is_moving(self) -> bool:
        return self._motion is not None

    def show_scene(self, scene: Scene) -> None:
        self._stop()
        super().show_scene(scene)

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

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()
        super().hideEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        number = self._box_under(event) if is_left else None
        if number is None:
            super().mousePressEvent(event)
        else:
            self.box_clicked.emit(number)

    def sizeHint(self) -> QSize:
        return QSize(LEAST_WIDTH, LEAST_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(LEAST_WIDTH // 3, LEAST_HEIGHT // 3)

    def _box_under(self, event: QMouseEvent) -> int | None:
        if self.scene is None:
            return None
        scale = table_scale(self.width(), self.height())
        layout = lay_out(self.scene, self.width() / scale, self.height() / scale)
        return box_at(layout, event.position().x() / scale, event.position().y() / scale)

    def _tick(self) -> None:
        self.step_to(self._clock.elapsed() / 1000)

    def _stop(self) -> None:
        self._motion = None
        self._ticker.stop()
