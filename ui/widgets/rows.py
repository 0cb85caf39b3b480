"""The app's one list: read-only rows that can be searched, and sorted by a heading."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any, TypeAlias

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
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
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QTableView,
)

from trainer.base.search import find, searchable
from trainer.i18n.messages import tr
from ui.widgets import colours
from ui.widgets.buttons import ENTER_KEYS
from ui.widgets.cells import (
    Cell,
    Column,
    LazyRows,
    Row,
    as_cell,
    measure_column,
    paint_cell,
    share_out,
)
from ui.widgets.guard import Guard
from ui.widgets.theme import HEADING_PADDING, HEADING_SIZE
from ui.widgets.zoom import px

_Index: TypeAlias = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_TEXT, _TIP = _Role.DisplayRole.value, _Role.ToolTipRole.value
_ALIGNMENT = _Role.TextAlignmentRole.value
_WRAPS = Qt.TextFlag.TextWordWrap.value
_ROWS_MEASURED = 40
_ASCENDING, _DESCENDING = "\N{NO-BREAK SPACE}▴", "\N{NO-BREAK SPACE}▾"


class _Model(QAbstractTableModel):
    def __init__(self, columns: Sequence[Column], parent: QTableView) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[Row] | LazyRows = ()
        self.order: list[int] = []
        self.sorted_by: int | None = None
        self.descends = False

    def cell(self, index: _Index) -> Cell:
        return as_cell(self.rows[self.order[index.row()]][index.column()])

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: _Index, role: int = _TEXT) -> Any:
        if role == _TIP:
            return f"<p>{escape(text)}</p>" if (text := self.cell(index).text) else None
        return self.cell(index).text if role == _TEXT else None

    def headerData(self, section: int, way: Qt.Orientation, role: int = _TEXT) -> Any:
        if role not in (_TEXT, _ALIGNMENT) or way is Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        if role == _ALIGNMENT:
            return column.alignment | _WRAPS
        arrow = _DESCENDING if self.descends else _ASCENDING
        return column.title + (arrow if section == self.sorted_by else "")


class RowsView(QTableView):
    """A row is always known by its index in the rows that were given, wherever it now shows."""

    opened = Signal(int)
    """A row was clicked, or chosen with Enter."""
    rearranged = Signal()

    def __init__(
        self, name: str, columns: Sequence[Column], empty: str = "", *, opens_on_click: bool = True
    ) -> None:
        super().__init__()
        self._model = _Model(columns, self)
        self._empty, self._typed = empty, ""
        self._searched_text: Callable[[int], str] | None = None
        self._searched: list[str] = []
        self._widths: list[tuple[int, int]] = []
        self._guard = Guard()
        self.setModel(self._model)
        self.setAccessibleName(name)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        headings = self.horizontalHeader()
        headings.setHighlightSections(False)
        headings.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        headings.sectionClicked.connect(self.sort_by)
        (self.clicked if opens_on_click else self.doubleClicked).connect(self._open)

    @property
    def columns(self) -> Sequence[Column]:
        return self._model.columns

    @property
    def row_count(self) -> int:
        """How many rows there are before any search."""
        return len(self._model.rows)

    @property
    def shown_rows(self) -> Sequence[int]:
        return self._model.order

    @property
    def chosen_row(self) -> int | None:
        index = self.currentIndex()
        return self._model.order[index.row()] if index.isValid() else None

    @property
    def empty_text(self) -> str:
        return tr("Nothing matches your search.") if self._model.rows else self._empty

    def cells(self, row: int) -> list[Cell]:
        return list(map(as_cell, self._model.rows[row]))

    def choose_row(self, row: int) -> None:
        if row in self._model.order:
            place = self._model.order.index(row)
            self.setCurrentIndex(self._model.index(place, max(self.currentIndex().column(), 0)))

    def set_columns(self, columns: Sequence[Column], sorted_by: int | None = None) -> None:
        """The user's sorting stays, unless the number of columns changes."""
        model = self._model
        model.beginResetModel()
        if len(columns) != len(model.columns):
            model.sorted_by, model.descends = sorted_by, False
        model.columns, model.rows, model.order = columns, (), []
        self._widths = []
        model.endResetModel()

    def show_rows(
        self,
        rows: Sequence[Row] | LazyRows,
        empty: str | None = None,
        searched_text: Callable[[int], str] | None = None,
    ) -> None:
        """A search looks in all of a row's cells, or else in its `searched_text`."""
        self._empty = self._empty if empty is None else empty
        self._searched_text, self._searched = searched_text, []
        self._arrange(rows)

    def search(self, typed: str) -> None:
        self._typed = typed.strip()
        self._rearrange()

    def sort_by(self, column: int) -> None:
        """Sorting by the same column again reverses the order."""
        model = self._model
        model.sorted_by, model.descends = column, column == model.sorted_by and not model.descends
        self._rearrange()

    def _rearrange(self) -> None:
        chosen, column = self.chosen_row, self.currentIndex().column()
        self._arrange(self._model.rows)
        if chosen is not None and (order := self._model.order):
            place = order.index(chosen) if chosen in order else 0
            self.setCurrentIndex(self._model.index(place, column))
        self.scrollToTop()

    def _arrange(self, rows: Sequence[Row] | LazyRows) -> None:
        model = self._model
        model.beginResetModel()
        model.rows = rows
        model.order = self._found() if self._typed else list(range(len(rows)))
        if (at := model.sorted_by) is not None:
            key = model.columns[at].order or (lambda row: as_cell(rows[row][at]).order)
            model.order.sort(key=key, reverse=model.descends)
        self._widths = []
        model.endResetModel()
        self._size_columns()
        self.executeDelayedItemsLayout()
        self.setAccessibleDescription("" if model.order else self.empty_text)
        self.rearranged.emit()

    def _found(self) -> list[int]:
        text = self._searched_text or (
            lambda row: " · ".join(each.text for each in self.cells(row))
        )
        self._searched = self._searched or [searchable(text(row)) for row in range(self.row_count)]
        return find(self._searched, self._typed)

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
        if event.size().width() != event.oldSize().width():
            self._size_columns()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._widths = []
            self._size_columns()

    def _size_columns(self) -> None:
        columns, font = self._model.columns, self.horizontalHeader().font()
        font.setPixelSize(px(HEADING_SIZE))
        metrics, padding = QFontMetrics(font), 2 * px(HEADING_PADDING) + 2
        titles = [
            self._model.headerData(at, Qt.Orientation.Horizontal) for at in range(len(columns))
        ]
        self._widths = self._widths or self._measure(titles, metrics, padding)
        least, wanted = [each[0] for each in self._widths], [each[1] for each in self._widths]
        room, shares = self.viewport().width(), [column.share for column in columns]
        if any(column.is_centred for column in columns):
            wanted = [int(room * share / sum(shares)) for share in shares]
        height = 0
        for index, width in enumerate(share_out(least, wanted, shares, room)):
            self.setColumnWidth(index, width)
            needed = metrics.boundingRect(0, 0, width - padding, 0, _WRAPS, titles[index])
            height = max(height, needed.height())
        self.horizontalHeader().setFixedHeight(height + px(16))
        self.verticalHeader().setDefaultSectionSize(px(38))

    def _measure(
        self, titles: Sequence[str], metrics: QFontMetrics, padding: int
    ) -> list[tuple[int, int]]:
        """Each column's least width, and the width that shows its heading and cells whole."""
        rows, found = list(map(self.cells, self._model.order[:_ROWS_MEASURED])), []
        for at, (column, title) in enumerate(zip(self.columns, titles, strict=True)):
            short, whole = measure_column((row[at] for row in rows), column, self.font())
            # A heading wraps, so it needs only the width of its longest word.
            word = padding + max(map(metrics.horizontalAdvance, title.split(" ")))
            heading = padding + metrics.horizontalAdvance(title)
            found.append((max(word, short, px(column.narrowest)), max(heading, whole)))
        return found

    def paintEvent(self, event: QPaintEvent) -> None:
        """Qt's own painting calls into the model many times for each cell, and is much slower."""
        with QPainter(self.viewport()) as painter:
            if self._model.order:
                self._paint_rows(painter, event.rect())
            else:
                room = self.viewport().rect().adjusted(px(24), 0, -px(24), 0)
                painter.setPen(QColor(colours.MUTED))
                painter.drawText(room, Qt.AlignmentFlag.AlignCenter.value | _WRAPS, self.empty_text)

    def _paint_rows(self, painter: QPainter, area: QRect) -> None:
        columns, order = self.columns, self._model.order
        chosen = {(each.row(), each.column()) for each in self.selectedIndexes()}
        spans = [
            (self.columnViewportPosition(at), self.columnWidth(at)) for at in range(len(columns))
        ]
        for place in range(max(self.rowAt(area.top()), 0), len(order)):
            top, height = self.rowViewportPosition(place), self.rowHeight(place)
            if top > area.bottom():
                break
            for at, cell in enumerate(self.cells(order[place])):
                left, width = spans[at]
                rect = QRect(left, top, width, height)
                paint_cell(painter, rect, cell, columns[at], (place, at) in chosen)

    def _open(self, index: QModelIndex) -> None:
        if index.isValid() and not self._guard.is_up:
            self.opened.emit(self._model.order[index.row()])
