"""The side bar, and the page that it has chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from ui.app.screen import Screen
from ui.widgets.buttons import QUIET, Button, shortcut
from ui.widgets.dialogs import confirm
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row, scrolling
from ui.widgets.zoom import sized


class Shell(Screen):
    """Each visit makes its page anew, so that it shows the records as they are."""

    signed_out = Signal()

    def __init__(
        self, who: str, pages: Mapping[str, Callable[[], QWidget]], *extras: Button
    ) -> None:
        super().__init__()
        self._pages = pages
        self.title: str = next(iter(pages))
        self._area: QScrollArea = scrolling(QWidget())
        self._keys = {
            title: f"Alt+{number % 10 if number <= 10 else title[0]}"
            for number, title in enumerate(pages, 1)
        }
        self.buttons = {title: self._page_button(title) for title in pages}
        self.sign_out = Button("Sign out", self._sign_out, look=QUIET)
        side = column(
            row(Label("Dealer Trainer", "brand"), margin=(16, 14)),
            *self.buttons.values(),
            SPACE,
            row(Label(who, "strong"), margin=(16, 0)),
            *extras,
            self.sign_out,
            gap=4,
            margin=(10, 12),
        )
        self.setLayout(row(sized(panel(side, "bar"), width=220), Grow(self._area), gap=0))
        self.refresh()

    @property
    def page(self) -> QWidget:
        page = self._area.widget()
        assert page
        return page

    def may_close(self) -> bool:
        if not getattr(self.page, "has_unsaved_changes", False):
            return True
        text = "If you leave this page now, they are lost."
        return confirm(self, "Your changes are not saved", text, yes="Leave", no="Stay")

    def visit(self, title: str) -> None:
        is_leaving = self.may_close()
        self.title = title if is_leaving else self.title
        for each, button in self.buttons.items():
            button.setChecked(each == self.title)
        if not is_leaving:
            return
        page = self._pages[title]()
        # The old page may be the one whose button asked for this, so Qt deletes it afterwards.
        old = self._area.takeWidget()
        old.setParent(self)
        old.deleteLater()
        self._area.setWidget(page)
        self.setFocusProxy(page)
        page.setFocus()

    def show_count(self, title: str, count: int) -> None:
        """How many things wait on a page."""
        self.buttons[title].relabel(f"{title} ({count})" if count else title, self._keys[title])

    def refresh(self) -> None:
        self.visit(self.title)

    def _sign_out(self) -> None:
        if self.may_close():
            self.signed_out.emit()

    def _page_button(self, title: str) -> Button:
        button = Button(title, lambda: self.visit(title), self._keys[title], QUIET)
        button.setCheckable(True)
        shortcut(self, self._keys[title], lambda: self.visit(title))
        return button
