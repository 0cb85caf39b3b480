"""Reads a key by its place on the keyboard, where the layout gives it no digit or Latin letter.

A French or Czech keyboard needs Shift for its digits. A Russian or Greek one has no S.
"""

import sys

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

# X11 and Wayland add 8 to the PC's scan codes. On macOS, Qt gives no scan code.
_SCAN_CODE_OFFSET = 0 if sys.platform == "win32" else 8
_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_BY_SCAN_CODE = {
    first + at + _SCAN_CODE_OFFSET: key
    for first, row in _ROWS.items()
    for at, key in enumerate(row)
}
_NON_LATIN_KEYS = range(0x0370, 0x1E00)


def meant_key(event: QKeyEvent) -> int:
    """The Qt key that the user means."""
    place = _BY_SCAN_CODE.get(event.nativeScanCode(), "")
    if place.isdigit() and not _asks_for_a_symbol(event):
        return ord(place)
    if place.isalpha() and event.key() in _NON_LATIN_KEYS:
        return ord(place)
    return event.key()


def shortcut_by_place(window: QWidget, event: QKeyEvent) -> QShortcut | None:
    """The shortcut that Qt would miss because of the layout."""
    if (key := meant_key(event)) == event.key():
        return None
    meant = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
    for binding in window.findChildren(QShortcut):
        owner = binding.parent()
        is_active = isinstance(owner, QWidget) and owner.isVisible() and owner.isEnabled()
        if is_active and binding.isEnabled() and binding.key() == meant:
            return binding
    return None


def _asks_for_a_symbol(event: QKeyEvent) -> bool:
    """Shift, or AltGr, which Windows reports as Ctrl and Alt together."""
    held, key = event.modifiers(), Qt.KeyboardModifier
    both = key.ControlModifier | key.AltModifier
    return bool(held & (key.ShiftModifier | key.GroupSwitchModifier)) or held & both == both
