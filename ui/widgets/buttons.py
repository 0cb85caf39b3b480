"""Buttons that show their key."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QShortcut,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ui.widgets import colours
from ui.widgets.guard import Guard, GuardedWindow
from ui.widgets.zoom import px

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class Look(NamedTuple):
    fill: str | None
    text: str
    hint: str
    weight: QFont.Weight = QFont.Weight.DemiBold


PRIMARY = Look(colours.GOLD, colours.ON_GOLD, "#4d3d16")
PLAIN = Look(colours.RAISED, colours.TEXT, colours.MUTED)
QUIET = Look(None, colours.MUTED, colours.MUTED, QFont.Weight.Normal)


def shortcut(widget: QWidget, keys: str, action: Callable[[], object]) -> None:
    """Bind a key while the widget is visible. A held key acts once, and so does a double press."""

    def act() -> None:
        window = widget.window()
        if not (isinstance(window, GuardedWindow) and window.guard.is_up):
            action()

    binding = QShortcut(QKeySequence(keys), widget)
    binding.setAutoRepeat(False)
    binding.activated.connect(act)


class Pressable(QAbstractButton):
    """Takes a click, Space or Enter, but not one left over from the screen before."""

    def __init__(self, name: str, action: Callable[[], object] | None = None) -> None:
        super().__init__()
        self._guard = Guard()
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        if action:
            self.clicked.connect(lambda: action())

    def showEvent(self, event: QShowEvent) -> None:
        self._guard.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not self._guard.is_up:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER_KEYS, Qt.Key.Key_Space):
            super().keyPressEvent(event)
        elif not (event.isAutoRepeat() or self._guard.is_up):
            self.click()

    def paint_ground(self, painter: QPainter, fill: str | None, edge: str | None = None) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        ground = QColor(fill or Qt.GlobalColor.transparent)
        if self.isEnabled() and (self.underMouse() or self.isDown()):
            ground = QColor(fill or colours.PANEL).lighter(92 if self.isDown() else 118)
        pen = QPen(QColor(edge), 1) if edge else QPen(Qt.PenStyle.NoPen)
        if self.hasFocus():
            pen = QPen(QColor(colours.TEXT if fill == colours.GOLD else colours.GOLD), px(2))
        painter.setPen(pen)
        painter.setBrush(ground)
        inset = px(2) / 2
        painter.drawRoundedRect(
            QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), px(8), px(8)
        )


class Button(Pressable):
    """`hint` names the key. It stands to the right of the text, or with `stacked`, under it."""

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        hint: str = "",
        look: Look = PLAIN,
        *,
        stacked: bool = False,
    ) -> None:
        super().__init__(text, action)
        self.look = look
        self._stacked = stacked
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.relabel(text, hint)

    def relabel(self, text: str, hint: str = "") -> None:
        self._text, self._hint = text, hint
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(text)
        self.setAccessibleDescription(hint and f"Key: {hint}")
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        text_font, hint_font = self._fonts()
        text = QFontMetrics(text_font).horizontalAdvance(self._text) + 2
        hint = QFontMetrics(hint_font).horizontalAdvance(self._hint)
        if self._stacked:
            return QSize(max(text, hint, px(68)) + px(28), px(58))
        return QSize(text + (hint and hint + px(20)) + px(32), px(40))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(60), self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        align = Qt.AlignmentFlag
        look = PLAIN if self.isChecked() else self.look
        text_font, hint_font = self._fonts()
        room = self.rect().adjusted(px(16), 0, -px(16), 0)
        text_at = align.AlignVCenter | align.AlignLeft
        hint_at = align.AlignVCenter | align.AlignRight
        width = room.width() - QFontMetrics(hint_font).horizontalAdvance(self._hint)
        if self._stacked:
            room = self.rect().adjusted(px(4), px(9), -px(4), -px(9))
            text_at = align.AlignHCenter | align.AlignTop
            hint_at = align.AlignHCenter | align.AlignBottom
            width = room.width()
        text = QFontMetrics(text_font).elidedText(self._text, Qt.TextElideMode.ElideRight, width)
        with QPainter(self) as painter:
            self.paint_ground(painter, look.fill)
            for words, font, colour, where in (
                (text, text_font, look.text, text_at),
                (self._hint, hint_font, look.hint, hint_at),
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(room, where, words)

    def _fonts(self) -> tuple[QFont, QFont]:
        text, hint = QFont(self.font()), QFont(self.font())
        text.setWeight(PLAIN.weight if self.isChecked() else self.look.weight)
        hint.setPixelSize(px(12))
        return text, hint


def keyless(button: Button) -> Button:
    """Stop a button from taking the focus, for use when its screen handles its key."""
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def keyed_button(text: str, action: Callable[[], object], key: str, look: Look = PLAIN) -> Button:
    """Makes a button that shows a key, and is pressed by that key."""
    button = Button(text, action, key, look)
    shortcut(button, key, button.click)
    return button
