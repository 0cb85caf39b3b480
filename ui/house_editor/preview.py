"""The house being edited, as a table, its edges and its rule sheet."""

from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from trainer.engine.house import House
from trainer.houses.declarations import Topic
from trainer.houses.examples import dealt_table
from trainer.houses.settings import house_edges
from trainer.i18n.messages import tr
from ui.house_editor.cards import EdgeList
from ui.rules.page import RuleSheet
from ui.table.scene import Scene
from ui.table.view import TableView
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column

_AFTER_TYPING_MS = 120


class HousePreview(QWidget):
    def __init__(self, house: House) -> None:
        super().__init__()
        self.house, self._topic = house, Topic.TABLE
        self.table, self.edges, self.sheet = TableView(), EdgeList(), RuleSheet()
        self._state = Label(role="muted")
        self._timer = QTimer(self, singleShot=True, interval=_AFTER_TYPING_MS)
        self._timer.timeout.connect(self._redraw)
        self.setLayout(column(self._state, Grow(self.table), self.edges, Grow(self.sheet), gap=8))
        self.show_house(house)
        self._redraw()

    def show_house(self, house: House | None) -> None:
        """With None, the last valid house stays on show."""
        self._state.setText(tr("Preview") if house else tr("Preview of the last valid settings"))
        if house and house != self.house:
            self.house = house
            self._timer.start()

    def turn_to(self, topic: Topic | None) -> None:
        """Keep the rule that is being changed in view."""
        self._topic = topic or self._topic

    def _redraw(self) -> None:
        self.table.show_scene(Scene(dealt_table(self.house, Random(0))))
        self.edges.show_edges(house_edges(self.house))
        self.sheet.show_house(self.house, self._topic)
        self.sheet.scroll_to(self._topic)
