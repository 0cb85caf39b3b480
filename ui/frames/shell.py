"""The side bar, and the page that it has chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n.messages import Message, tr
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.frames.side_bar import SideBarButton, SideBarMenu
from ui.widgets.buttons import shortcut
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, Item, column, one_layout_pass, panel, row, scrolling
from ui.widgets.zoom import sized

_Context = TypeVar("_Context")


class Page(NamedTuple, Generic[_Context]):
    """An entry in the side bar. Code refers to a page by its id, and only users see its title."""

    id: str
    title: Message
    icon: str
    make: Callable[[_Context], Screen]
    key: str = ""
    group: Message | None = None
    """A heading that starts a new group with this page."""


class Shell(Screen, Generic[_Context]):
    """Each visit makes its page anew, so that it shows the records as they are."""

    signed_out = Signal()

    def __init__(
        self,
        app: AppContext,
        who: str,
        pages: Sequence[Page[_Context]],
        context: _Context,
        *,
        head: Sequence[QWidget] = (),
        foot: Sequence[SideBarButton] = (),
    ) -> None:
        """`head` and `foot` go above and below the list of pages."""
        super().__init__(app.window)
        self._app, self._context = app, context
        self._pages = {page.id: page for page in pages}
        self.page_id, self.page = pages[0].id, Screen()
        self._room = column(self.page)
        self.buttons = {page.id: self._page_button(page) for page in pages}
        entries: list[Item] = []
        for page in pages:
            if page.group:
                entries.append(sized(QWidget(), height=8))
                entries.append(row(Label(page.group(), "group"), margin=(12, 3)))
            entries.append(self.buttons[page.id])
        name = Label(who, "strong")
        name.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        menu = SideBarMenu(panel(column(*entries, SPACE, gap=1), "bar"))
        side = column(
            row(Label("Dealer Trainer", "brand"), margin=(12, 8)),
            *head,
            Grow(menu),
            row(name, margin=(12, 4)),
            *foot,
            SideBarButton(tr("Help"), "circle-question-mark", app.navigator.show_help),
            SideBarButton(tr("Sign out"), "log-out", self._sign_out),
            gap=1,
            margin=(10, 10),
        )
        self.setLayout(row(panel(side, "bar"), Grow(scrolling(panel(self._room))), gap=0))
        self.refresh()

    def may_close(self) -> bool:
        return self.page.may_close()

    def other_keys(self) -> list[tuple[str, str]]:
        return self.page.other_keys()

    def refresh(self) -> None:
        self.visit(self.page_id)

    def visit(self, page_id: str) -> None:
        if page_id in self._pages and self.may_close():
            if page_id != self.page_id:
                self._app.window.notice.hide_if_read()
            self._show(self._pages[page_id].make(self._context))
            self.page_id = page_id
        for each, button in self.buttons.items():
            button.setChecked(each == self.page_id)

    def show_count(self, page_id: str, count: int) -> None:
        """Shows beside a page's title how many things wait there."""
        if page_id in self.buttons:
            self.buttons[page_id].show_count(count)

    def _show(self, page: Screen) -> None:
        """Qt styles and measures a page again when its parent changes, so none ever does."""
        old, self.page = self.page, page
        with one_layout_pass(old):
            old.hide()
            self._room.replaceWidget(old, page)
            page.show()
        # The old page may be the one whose button asked for this, so Qt deletes it afterwards.
        old.deleteLater()
        self.setFocusProxy(page)
        page.setFocus()

    def _sign_out(self) -> None:
        if self.may_close():
            self.signed_out.emit()

    def _page_button(self, page: Page[_Context]) -> SideBarButton:
        visit = partial(self.visit, page.id)
        button = SideBarButton(page.title(), page.icon, visit)
        button.setToolTip(page.key)
        button.setCheckable(True)
        shortcut(self, page.key, visit, page.title())
        return button
