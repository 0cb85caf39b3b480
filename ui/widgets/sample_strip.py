"""The line across the top of the window that marks a sample class."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame

from ui.widgets import colours
from ui.widgets.buttons import Button, Look, keyless, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, row
from ui.widgets.zoom import sized

STRIP_HEIGHT = 28
_ON_STRIP = Look(colours.GOLD, colours.ON_GOLD, colours.ON_GOLD)


class SampleStrip(QFrame):
    def __init__(self, go_back: Callable[[], object] | None) -> None:
        super().__init__()
        self.setStyleSheet(f"SampleStrip {{ background: {colours.GOLD}; }}")
        words = Label(role="strong")
        words.say("Sample class: these people and their results are invented.", colours.ON_GOLD)
        line = row(Grow(words), margin=(16, 0))
        if go_back:
            back = keyless(Button("Leave the sample", go_back, "F8", _ON_STRIP))
            line.addWidget(sized(back, height=STRIP_HEIGHT))
            shortcut(back, "F8", back.click)
        self.setLayout(line)
        sized(self, height=STRIP_HEIGHT)
