"""The side bar, and the page that it has chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Signal

from ui.app.screen import Screen
from ui.widgets.buttons import QUIET, Button, shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, row, scrolling
from ui.widgets.zoom import sized

_Context = TypeVar("_Context")


class Page(NamedTuple, Generic[_Context]):
    """An entry in the side bar. Code refers to a page by its id, and only users see its title."""

    id: str
    title: str
    make: Callable[[_Context], Screen]
    key: str = ""


class Shell(Screen, Generic[_Context]):
    """Each visit makes its page anew, so that it shows the records as they are."""

    signed_out = Signal()

    def __init__(
        self, who: str, pages: Sequence[Page[_Context]], context: _Context, *extras: Button
    ) -> None:
        super().__init__()
        self._pages, self._context = {page.id: page for page in pages}, context
        self.page_id, self.page = pages[0].id, Screen()
        self._area = scrolling(self.page)
        self.buttons = {page.id: self._page_button(page) for page in pages}
        side = column(
            row(Label("Dealer Trainer", "brand"), margin=(16, 14)),
            *self.buttons.values(),
            SPACE,
            row(Label(who, "strong"), margin=(16, 0)),
            *extras,
            Button("Sign out", self._sign_out, look=QUIET),
            gap=4,
            margin=(10, 12),
        )
        self.setLayout(row(sized(panel(side, "bar"), width=220), Grow(self._area), gap=0))
        self.refresh()

    def may_close(self) -> bool:
        return self.page.may_close()

    def refresh(self) -> None:
        self.visit(self.page_id)

    def visit(self, page_id: str) -> None:
        if self.may_close():
            self._show(self._pages[page_id].make(self._context))
            self.page_id = page_id
        for each, button in self.buttons.items():
            button.setChecked(each == self.page_id)

    def show_count(self, page_id: str, count: int) -> None:
        """Shows beside a page's title how many things wait there."""
        page = self._pages[page_id]
        self.buttons[page_id].relabel(f"{page.title} ({count})" if count else page.title, page.key)

    def _show(self, page: Screen) -> None:
        # The old page may be the one whose button asked for this, so Qt deletes it afterwards.
        old = self._area.takeWidget()
        old.setParent(self)
        old.deleteLater()
        self.page = page
        self._area.setWidget(page)
        self.setFocusProxy(page)
        page.setFocus()

    def _sign_out(self) -> None:
        if self.may_close():
            self.signed_out.emit()

    def _page_button(self, page: Page[_Context]) -> Button:
        visit = partial(self.visit, page.id)
        button = Button(page.title, visit, page.key, QUIET)
        button.setCheckable(True)
        shortcut(self, page.key, visit)
        return button
