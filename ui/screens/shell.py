"""The side bar, and the page that it has chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from ui.widgets.buttons import QUIET, Button, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row, scrolling
from ui.widgets.zoom import sized


class Shell(QWidget):
    """Each visit makes its page anew, so that it shows the records as they are."""

    signed_out = Signal()

    def __init__(self, who: str, pages: Mapping[str, Callable[[], QWidget]]) -> None:
        super().__init__()
        self._pages = pages
        self._area: QScrollArea = scrolling(QWidget())
        self.buttons = {title: self._page_button(title, at) for at, title in enumerate(pages, 1)}
        self.sign_out = Button("Sign out", self.signed_out.emit, look=QUIET)
        side = column(
            row(Label("Dealer Trainer", "brand"), margin=(16, 14)),
            *self.buttons.values(),
            SPACE,
            row(Label(who, "strong"), margin=(16, 0)),
            self.sign_out,
            gap=4,
            margin=(10, 12),
        )
        self.setLayout(row(sized(panel(side, "bar"), width=220), Grow(self._area), gap=0))
        self.visit(next(iter(pages)))

    @property
    def page(self) -> QWidget:
        page = self._area.widget()
        assert page
        return page

    def visit(self, title: str) -> None:
        self.title = title
        for each, button in self.buttons.items():
            button.setChecked(each == title)
        page = self._pages[title]()
        # The old page may be the one whose button asked for this, so Qt deletes it afterwards.
        old = self._area.takeWidget()
        old.setParent(self)
        old.deleteLater()
        self._area.setWidget(page)
        self.setFocusProxy(page)
        page.setFocus()

    def refresh(self) -> None:
        self.visit(self.title)

    def _page_button(self, title: str, number: int) -> Button:
        button = Button(title, lambda: self.visit(title), f"Alt+{number}", QUIET)
        button.setCheckable(True)
        shortcut(self, f"Alt+{number}", lambda: self.visit(title))
        return button
