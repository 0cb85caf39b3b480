"""Buttons that show their key."""

import re
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QRectF, QSize, Qt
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

from trainer.i18n.messages import tr
from ui.widgets import colours
from ui.widgets.guard import Guard, GuardedWindow
from ui.widgets.icons import paint_icon
from ui.widgets.zoom import px

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_PADDING, _ICON, _GAP = 14, 17, 9


class Look(NamedTuple):
    fill: str | None
    text: str
    hint: str
    weight: QFont.Weight = QFont.Weight.DemiBold


PRIMARY = Look(colours.GOLD, colours.ON_GOLD, "#4d3d16")
PLAIN = Look(colours.RAISED, colours.TEXT, colours.MUTED)
QUIET = Look(None, colours.MUTED, colours.MUTED, QFont.Weight.Normal)


def key_name(keys: str) -> str:
    """Qt knows what each language's keyboard calls a key, such as Strg for Ctrl."""
    return re.sub(r"\w+", lambda word: QCoreApplication.translate("QShortcut", word[0]), keys)


def shortcut(
    widget: QWidget, keys: str, action: Callable[[], object], label: str = ""
) -> QShortcut:
    """Binds a key while the widget is visible. Help lists the key if it has a `label`.

    A held key acts once, and so does a double press.
    """

    def act() -> None:
        window = widget.window()
        if not (isinstance(window, GuardedWindow) and window.guard.is_up):
            action()

    binding = QShortcut(QKeySequence(keys), widget)
    binding.setAutoRepeat(False)
    binding.setWhatsThis(label)
    binding.activated.connect(act)
    return binding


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
        if edge or ground.alpha() or self.hasFocus():
            inset = px(2) / 2
            place = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
            painter.drawRoundedRect(place, px(8), px(8))


class Button(Pressable):
    """`hint` names the key. It stands to the right of the text, or with `stacked`, under it.

    A button that is short of room drops its hint first.
    """

    def __init__(
        self,
        text: str,
        action: Callable[[], object] | None = None,
        hint: str = "",
        look: Look = PLAIN,
        *,
        stacked: bool = False,
        icon: str = "",
    ) -> None:
        super().__init__(text, action)
        self.look, self.icon_name = look, icon
        self._stacked = stacked
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.relabel(text, hint)

    def relabel(self, text: str, hint: str = "") -> None:
        self._text, self.hint, self._shown_hint = text, hint, key_name(hint)
        self.setText(text.replace("&", "&&"))
        self.setAccessibleName(text)
        self.setAccessibleDescription(hint and tr("Key: {key}", key=self._shown_hint))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        least = self.minimumSizeHint()
        hint = QFontMetrics(self._fonts()[1]).horizontalAdvance(self._shown_hint)
        if self._stacked:
            return QSize(max(least.width(), hint + px(8), px(76)) + px(20), least.height())
        return QSize(least.width() + (hint and hint + px(16)), least.height())

    def minimumSizeHint(self) -> QSize:
        text = QFontMetrics(self._fonts()[0]).horizontalAdvance(self._text) + 2
        if self._stacked:
            return QSize(text + px(8), px(58))
        return QSize(text + 2 * px(_PADDING) + self._icon_width(), px(38))

    def paintEvent(self, event: QPaintEvent) -> None:
        align = Qt.AlignmentFlag
        look = PLAIN if self.isChecked() else self.look
        text_font, hint_font = self._fonts()
        room = self.rect().adjusted(px(_PADDING) + self._icon_width(), 0, -px(_PADDING), 0)
        text_at = align.AlignVCenter | align.AlignLeft
        hint_at = align.AlignVCenter | align.AlignRight
        has_room = self._stacked or self.width() >= self.sizeHint().width()
        hint = self._shown_hint if has_room else ""
        if self._stacked:
            room = self.rect().adjusted(px(4), px(9), -px(4), -px(9))
            text_at = align.AlignHCenter | align.AlignTop
            hint_at = align.AlignHCenter | align.AlignBottom
        elide = QFontMetrics(text_font).elidedText
        text = elide(self._text, Qt.TextElideMode.ElideRight, room.width())
        with QPainter(self) as painter:
            self.paint_ground(painter, look.fill)
            if self.icon_name:
                paint_icon(
                    painter, self.icon_name, px(_PADDING), self.height() / 2, px(_ICON), look.text
                )
            for words, font, colour, where in (
                (text, text_font, look.text, text_at),
                (hint, hint_font, look.hint, hint_at),
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(room, where, words)

    def _icon_width(self) -> int:
        return px(_ICON + _GAP) if self.icon_name else 0

    def _fonts(self) -> tuple[QFont, QFont]:
        text, hint = QFont(self.font()), QFont(self.font())
        text.setWeight(PLAIN.weight if self.isChecked() else self.look.weight)
        hint.setPixelSize(px(12))
        return text, hint


def keyless(button: Button) -> Button:
    """Stop a button from taking the focus, for use when its screen handles its key."""
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


def shrinkable(button: Button) -> Button:
    """Lets a button cut its text short, for one that shows a name of any length."""
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button


def keyed_button(
    text: str, action: Callable[[], object], key: str, look: Look = PLAIN, *, icon: str = ""
) -> Button:
    """Makes a button that shows a key, and is pressed by that key."""
    button = Button(text, action, key, look, icon=icon)
    shortcut(button, key, button.click, text)
    return button
