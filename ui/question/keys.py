"""What a key press means on a question, with Num Lock on or off."""

import sys
from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from trainer.i18n.messages import tr
from trainer.questions.model import Call
from ui.widgets.keyboard import meant_key

_Key = Qt.Key
_ENTER = "Enter"

# Each call's key, then its key on the keypad. They are the same in every language.
_CALL_KEYS = {
    Call.PAY: (_ENTER,),
    Call.INSURE: (_ENTER,),
    Call.ADD: (_ENTER,),
    Call.TOTAL: (_ENTER,),
    Call.VALUE: (_ENTER,),
    Call.COUNT: (_ENTER,),
    Call.CHANGE: (_ENTER,),
    Call.SETTLE: (_ENTER,),
    Call.OFFER: ("O", "*"),
    Call.PEEK: ("P", "−"),
    Call.PLAY_ON: ("N", "+"),
    Call.CARD: ("C", "+"),
    Call.NEXT_HAND: ("N", "−"),
    Call.SOFT: ("S", "+"),
    Call.TOO_MANY: ("T", "−"),
    Call.TAKE: ("T", "−"),
    Call.PUSH: ("P", "*"),
    Call.DRAW: ("D", "+"),
    Call.STAND: ("S", "−"),
    Call.ALLOW: ("A", "+"),
    Call.REFUSE: ("R", "−"),
    Call.INSPECTOR: ("I", "*"),
}
_NAMES: dict[int, str] = {
    _Key.Key_Return: _ENTER,
    _Key.Key_Enter: _ENTER,
    _Key.Key_Minus: "−",
    _Key.Key_Plus: "+",
    _Key.Key_Asterisk: "*",
} | {code: chr(code) for code in range(_Key.Key_A, _Key.Key_Z + 1)}
_WITHOUT_NUM_LOCK: dict[int, str] = {
    _Key.Key_Insert: "0",
    _Key.Key_End: "1",
    _Key.Key_Down: "2",
    _Key.Key_PageDown: "3",
    _Key.Key_Left: "4",
    _Key.Key_Clear: "5",
    _Key.Key_Right: "6",
    _Key.Key_Home: "7",
    _Key.Key_Up: "8",
    _Key.Key_PageUp: "9",
    _Key.Key_Delete: ".",
}


def key_hint(call: Call) -> str:
    return either_key(*_CALL_KEYS[call])


def either_key(key: str, other: str = "") -> str:
    return tr("{key} or {other_key}", key=key, other_key=other) if other else key


def call_for(event: QKeyEvent, offered: Iterable[Call]) -> Call | None:
    name = None if _is_command(event) else _NAMES.get(meant_key(event))
    return next((call for call in offered if name in _CALL_KEYS[call]), None)


def is_next(event: QKeyEvent) -> bool:
    return event.key() in (_Key.Key_Space, _Key.Key_Slash, _Key.Key_Enter, _Key.Key_Return)


def is_backspace(event: QKeyEvent) -> bool:
    """The keypad has no Backspace, so its slash stands in while a question is open."""
    return event.key() in (_Key.Key_Backspace, _Key.Key_Slash)


def is_slash(event: QKeyEvent) -> bool:
    return event.key() == _Key.Key_Slash


def typed_text(event: QKeyEvent) -> str:
    """What a key adds to the amount. A stray letter is kept, so that it is seen and not scored."""
    # macOS has no Num Lock, and reports its arrow keys as part of the keypad.
    on_keypad = event.modifiers() & Qt.KeyboardModifier.KeypadModifier and sys.platform != "darwin"
    if on_keypad and event.key() in _WITHOUT_NUM_LOCK:
        return _WITHOUT_NUM_LOCK[event.key()]
    text = event.text() if meant_key(event) == event.key() else chr(meant_key(event))
    return text.strip() if text.isprintable() and not _is_command(event) else ""


def _is_command(event: QKeyEvent) -> bool:
    """Ctrl or Alt alone. Windows reports AltGr, which types €, as both together."""
    modifiers = event.modifiers()
    control = bool(modifiers & Qt.KeyboardModifier.ControlModifier)
    return control != bool(modifiers & Qt.KeyboardModifier.AltModifier)
