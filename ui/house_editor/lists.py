"""Editors whose rows can be added and removed: a house's tables, and its chips."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QColorDialog, QLineEdit, QWidget

from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled
from ui.house_editor.editor import Editor
from ui.house_editor.fields import RangeEditor
from ui.table.chips import value_colour
from ui.widgets import colours
from ui.widgets.buttons import QUIET, Button, Pressable
from ui.widgets.layouts import SPACE, column, grid, row
from ui.widgets.zoom import px, sized

_NEW_CHIP_COLOUR = "#2f6fd0"


class Swatch(Pressable):
    """A chip that opens a choice of colours."""

    def __init__(self, name: str, colour: str) -> None:
        super().__init__(name)
        self.colour = colour
        self.setToolTip(tr("Change the colour"))
        self.setAccessibleDescription(colour)
        sized(self, 40, 40)

    def paintEvent(self, event: QPaintEvent) -> None:
        centre = QPointF(self.width() / 2, self.height() / 2)
        with QPainter(self) as painter:
            self.paint_ground(painter, None)
            painter.setPen(QPen(QColor(colours.MUTED), 1))
            painter.setBrush(QColor(self.colour))
            painter.drawEllipse(centre, px(15), px(15))
            painter.setPen(QPen(value_colour(self.colour), px(2), Qt.PenStyle.DotLine))
            painter.drawEllipse(centre, px(11), px(11))


class ChipEditor(Editor):
    def __init__(self, title: str, value: str, colour: str) -> None:
        super().__init__()
        self._swatch = Swatch(labelled(title, tr("Colour")), colour)
        self._swatch.clicked.connect(self._pick_colour)
        self._value = self.amount_field(labelled(title, tr("Value")), value)
        self.setLayout(row(self._swatch, self._value, gap=4))

    def entered(self) -> object:
        return self._value.text(), self._swatch.colour

    def _pick_colour(self) -> None:
        picked = QColorDialog.getColor(QColor(self._swatch.colour), self, tr("Chip colour"))
        if picked.isValid():
            self._swatch.colour = picked.name()
            self._swatch.setAccessibleDescription(picked.name())
            self._swatch.update()
            self.edited.emit()


class ListEditor(Editor):
    """A row keeps its number while others come and go, so that its name stays the same."""

    def __init__(self, row_title: Message, add: str, most: int, across: int) -> None:
        super().__init__()
        self._row_title, self._most, self._across, self._made = row_title, most, across, 0
        self._rows: dict[Editor, tuple[QWidget, Button]] = {}
        self._grid = grid([], across, gap=4)
        self._add = Button(add, self._add_blank)
        self.setLayout(column(self._grid, row(self._add, SPACE), gap=8))

    def entered(self) -> object:
        return [editor.entered() for editor in self._rows]

    def blank(self) -> Editor:
        raise NotImplementedError

    def next_title(self) -> str:
        self._made += 1
        return self._row_title(number=self._made)

    def append(self, editor: Editor) -> None:
        remove = Button(tr("Remove"), lambda: self._remove(editor), look=QUIET)
        remove.setAccessibleName(labelled(self._row_title(number=self._made), tr("Remove")))
        holder = QWidget(self)
        holder.setLayout(row(editor, remove, SPACE, gap=4))
        self._rows[editor] = holder, remove
        editor.edited.connect(self.edited)
        self._arrange()
        holder.show()

    def _add_blank(self) -> None:
        self.append(editor := self.blank())
        self.grown.emit()
        editor.findChildren(QLineEdit)[0].setFocus()
        self.edited.emit()

    def _remove(self, editor: Editor) -> None:
        holder, _ = self._rows.pop(editor)
        self._grid.removeWidget(holder)
        self._arrange()
        self._add.setFocus()
        holder.hide()
        holder.deleteLater()
        self.edited.emit()

    def _arrange(self) -> None:
        for index, (holder, remove) in enumerate(self._rows.values()):
            self._grid.removeWidget(holder)
            self._grid.addWidget(holder, *divmod(index, self._across))
            remove.setEnabled(len(self._rows) > 1)
        self._add.setEnabled(len(self._rows) < self._most)


class TablesEditor(ListEditor):
    def __init__(self, most: int, tables: Sequence[Sequence[str]]) -> None:
        super().__init__(Message("Table {number}"), tr("Add a table"), most, across=1)
        for limits in tables:
            self.append(RangeEditor(self.next_title(), limits))

    def blank(self) -> Editor:
        return RangeEditor(self.next_title(), ("", ""))


class ChipsEditor(ListEditor):
    def __init__(self, most: int, chips: Mapping[str, str]) -> None:
        super().__init__(Message("Chip {number}"), tr("Add a chip"), most, across=2)
        for value, colour in chips.items():
            self.append(ChipEditor(self.next_title(), value, colour))

    def blank(self) -> Editor:
        return ChipEditor(self.next_title(), "", _NEW_CHIP_COLOUR)
