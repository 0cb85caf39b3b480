"""The table as a widget."""

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.table.painting import paint_table
from ui.table.plan import LEAST_HEIGHT, LEAST_WIDTH
from ui.table.prepared import PreparedView
from ui.table.scene import Scene
from ui.table.spoken import speak_scene


class TableView(PreparedView):
    box_clicked = Signal(int)
    """A box's number, or 0 for the dealer's cards."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("Blackjack table")

    @property
    def is_moving(self) -> bool:
        return False

    def move_to(self, scene: Scene) -> None:
        self.show_scene(scene)

    def paint_scene(self, painter: QPainter, size: QSize, scene: Scene) -> None:
        paint_table(painter, QRectF(0, 0, size.width(), size.height()), scene)

    def speak(self, scene: Scene) -> str:
        return speak_scene(scene)

    def sizeHint(self) -> QSize:
        return QSize(LEAST_WIDTH, LEAST_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(LEAST_WIDTH // 3, LEAST_HEIGHT // 3)
