"""A table of read-only rows, with something helpful to say when it is empty."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeAlias

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from ui.widgets import colours
from ui.widgets.buttons import ENTER_KEYS
from ui.widgets.guard import Guard
from ui.widgets.meter import paint_meter
from ui.widgets.theme import HEADING_PADDING, HEADING_SIZE
from ui.widgets.zoom import px

_Index: TypeAlias = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_TEXT, _ALIGNMENT = Qt.ItemDataRole.DisplayRole.value, Qt.ItemDataRole.TextAlignmentRole.value
_LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
_CENTRE = Qt.AlignmentFlag.AlignCenter.value
_RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
_AS_TYPED = Qt.TextFlag.TextSingleLine.value | Qt.TextFlag.TextForceLeftToRight.value
_colour = cache(QColor)


class Column(NamedTuple):
    title: str
    share: float = 1
    """The column's width, relative to the others."""
    is_figure: bool = False
    is_centred: bool = False

    @property
    def alignment(self) -> int:
        if self.is_centred:
            return _CENTRE
        return _RIGHT if self.is_figure else _LEFT


class Cell(NamedTuple):
    text: str
    colour: str | None = None
    bar: float | None = None
    """The length of a bar to the left of the text, from 0 to 1."""
    fill: str | None = None


Row: TypeAlias = Sequence[str | Cell]


class LazyRows:
    """Rows that are made when they are first looked at, since few of a long list ever are."""

    def __init__(self, count: int, make: Callable[[int], Row]) -> None:
        self._count, self._make = count, cache(make)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int) -> Row:
        return self._make(index)


class _Model(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[Row] | LazyRows = ()

    def cell(self, index: _Index) -> Cell:
        cell = self.rows[index.row()][index.column()]
        return Cell(cell) if isinstance(cell, str) else cell

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: _Index, role: int = _TEXT) -> Any:
        return self.cell(index).text if role == _TEXT else None

    def headerData(self, section: int, way: Qt.Orientation, role: int = _TEXT) -> Any:
        if role not in (_TEXT, _ALIGNMENT) or way is Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        if role == _TEXT:
            return column.title
        return column.alignment | (Qt.TextFlag.TextWordWrap.value if column.is_centred else 0)


class _CellPainter(QStyledItemDelegate):
    """Qt's own painting asks the model for seven roles a cell, which is twice as slow."""

    def __init__(self, model: _Model) -> None:
        super().__init__(model)
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        cell, rect = self._model.cell(index), option.rect
        is_chosen = option.state & QStyle.StateFlag.State_Selected
        if cell.fill:
            _paint_tile(painter, QRectF(rect), cell.fill, is_chosen=bool(is_chosen))
        elif is_chosen:
            painter.fillRect(rect, _colour(colours.SELECTED))
        margin = 0 if cell.fill else px(HEADING_PADDING)
        words = rect.adjusted(margin, 0, -margin, 0)
        text = option.fontMetrics.elidedText(cell.text, Qt.TextElideMode.ElideRight, words.width())
        painter.setPen(_colour(cell.colour or colours.TEXT))
        painter.drawText(words, self._model.columns[index.column()].alignment | _AS_TYPED, text)
        if cell.bar is not None:
            room = QRectF(rect).adjusted(px(20), 0, -px(64), 0)
            bar = QRectF(room.left(), room.center().y() - px(3), max(room.width(), 0), px(6))
            painter.save()
            paint_meter(painter, bar, cell.bar, cell.colour or colours.GOLD)
            painter.restore()


def _paint_tile(painter: QPainter, rect: QRectF, fill: str, *, is_chosen: bool) -> None:
    gap, radius = px(2), px(5)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(_colour(colours.TEXT), gap) if is_chosen else Qt.PenStyle.NoPen)
    painter.setBrush(_colour(fill))
    painter.drawRoundedRect(rect.adjusted(gap, gap, -gap, -gap), radius, radius)


class RowsView(QTableView):
    opened = Signal(int)
    """A row was clicked, or chosen with Enter."""

    def __init__(
        self, name: str, columns: Sequence[Column], empty: str = "", *, opens_on_click: bool = True
    ) -> None:
        super().__init__()
        self._model = _Model(columns, self)
        self._empty = empty
        self._guard = Guard()
        self.setModel(self._model)
        self.setItemDelegate(_CellPainter(self._model))
        self.setAccessibleName(name)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        (self.clicked if opens_on_click else self.doubleClicked).connect(self._open)

    @property
    def chosen_row(self) -> int | None:
        index = self.currentIndex()
        return index.row() if index.isValid() else None

    def set_columns(self, columns: Sequence[Column]) -> None:
        self._model.beginResetModel()
        self._model.columns, self._model.rows = columns, ()
        self._model.endResetModel()
        self._size_columns()

    def show_rows(self, rows: Sequence[Row] | LazyRows, empty: str | None = None) -> None:
        self._empty = self._empty if empty is None else empty
        self._model.beginResetModel()
        self._model.rows = rows
        self._model.endResetModel()
        self.executeDelayedItemsLayout()
        self.setAccessibleDescription("" if rows else self._empty)

    def showEvent(self, event: QShowEvent) -> None:
        self._guard.raise_()
        super().showEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if self.chosen_row is None and event.reason() is not Qt.FocusReason.MouseFocusReason:
            self.selectRow(0)
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in ENTER_KEYS:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._open(self.currentIndex())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._size_columns()

    def _size_columns(self) -> None:
        self.verticalHeader().setDefaultSectionSize(px(34))
        total = sum(column.share for column in self._model.columns)
        for index, column in enumerate(self._model.columns):
            self.setColumnWidth(index, int(self.viewport().width() * column.share / total))
        self.horizontalHeader().setMinimumHeight(self._heading_height())

    def _heading_height(self) -> int:
        """Centred headings wrap, so the tallest of them sets the height."""
        font = self.horizontalHeader().font()
        font.setPixelSize(px(HEADING_SIZE))
        metrics, wraps = QFontMetrics(font), Qt.TextFlag.TextWordWrap.value
        heights = (
            metrics.boundingRect(
                0, 0, self.columnWidth(index) - px(2 * HEADING_PADDING), 0, wraps, column.title
            ).height()
            for index, column in enumerate(self._model.columns)
            if column.is_centred
        )
        return max(heights, default=0) + px(14)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._model.rows:
            flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours.MUTED))
                painter.drawText(
                    self.viewport().rect().adjusted(px(24), 0, -px(24), 0), flags, self._empty
                )

    def _open(self, index: QModelIndex) -> None:
        if index.isValid() and not self._guard.is_up:
            self.opened.emit(index.row())
