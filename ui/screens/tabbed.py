"""A whole-window screen of tabs, with a title and a way back."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget, QWidget

from ui.app.screen import Screen, keyed_button
from ui.widgets.buttons import Button
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, Item, column, row


class TabbedScreen(Screen):
    closed = Signal()

    def __init__(
        self,
        title: str,
        subtitle: str,
        tabs: Mapping[str, QWidget],
        buttons: Sequence[Button] = (),
        above: Sequence[Item] = (),
    ) -> None:
        super().__init__()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(title)
        self.tabs.setTabBarAutoHide(True)
        for name, widget in tabs.items():
            self.tabs.addTab(widget, name)
        titles = column(Label(title, "title"), Label(subtitle, "muted"), gap=2)
        heading = row(Grow(titles), *buttons, keyed_button("Back", self.closed.emit, "Esc"), gap=8)
        self.setLayout(column(heading, *above, Grow(self.tabs), gap=10, margin=(32, 18)))
        self.setFocusProxy(self.tabs if len(tabs) > 1 else next(iter(tabs.values())))
