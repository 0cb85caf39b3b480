"""Choosing an option by its sentence."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from ui.house_editor.editor import Editor
from ui.widgets import colours
from ui.widgets.buttons import Pressable
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, row
from ui.widgets.zoom import px, sized


class Option(Pressable):
    """A radio button whose text wraps."""

    def __init__(self, sentence: str) -> None:
        super().__init__(sentence)
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        words = Grow(Label(sentence, wrap=True))
        self.setLayout(row(sized(QWidget(), width=18), words, gap=10, margin=(10, 8)))

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, is_chosen = QPointF(px(19), self.height() / 2), self.isChecked()
        with QPainter(self) as painter:
            self.paint_ground(painter, colours.RAISED if is_chosen else None)
            painter.setPen(QPen(QColor(colours.GOLD if is_chosen else colours.MUTED), px(1)))
            painter.setBrush(QColor(colours.BACKGROUND))
            painter.drawEllipse(centre, px(8), px(8))
            if is_chosen:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(colours.GOLD))
                painter.drawEllipse(centre, px(5), px(5))


class OptionsEditor(Editor):
    def __init__(self, sentences: Mapping[Any, str], chosen: object) -> None:
        super().__init__()
        self._values = list(sentences)
        self._group = QButtonGroup(self)
        options = [Option(sentence) for sentence in sentences.values()]
        for index, option in enumerate(options):
            self._group.addButton(option, index)
        self.setLayout(column(*options, gap=2))
        options[self._values.index(chosen)].setChecked(True)
        self._group.idToggled.connect(self.edited)

    def entered(self) -> object:
        return self._values[self._group.checkedId()]
