"""A page that is a list of things, with what can be done to the chosen one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from ui.app.screen import Screen
from ui.widgets.buttons import Button
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, Item, column, page, row
from ui.widgets.rows import Column, Row, RowsView

_Thing = TypeVar("_Thing")


class RowAction(NamedTuple, Generic[_Thing]):
    text: str
    act: Callable[[_Thing], object]
    applies: Callable[[_Thing], object] = lambda thing: True


class Listing(NamedTuple, Generic[_Thing]):
    title: str
    columns: Sequence[Column]
    row: Callable[[_Thing], Row]
    empty: str


class ListPage(Screen, Generic[_Thing]):
    """Enter or a double click does the first action that applies."""

    def __init__(
        self,
        listing: Listing[_Thing],
        actions: Sequence[RowAction[_Thing]] = (),
        top: Sequence[QWidget] = (),
        above: Sequence[Item] = (),
    ) -> None:
        super().__init__()
        self._listing, self._actions = listing, actions
        self.things: Sequence[_Thing] = ()
        self.note = Label(role="muted")
        self.view = RowsView(
            listing.title, listing.columns, "Reading the records…", opens_on_click=False
        )
        self._buttons = [Button(action.text, partial(self._act, action)) for action in actions]
        heading = row(Grow(column(Label(listing.title, "title"), self.note, gap=2)), *top)
        footer = [row(*self._buttons, SPACE, gap=8)] if actions else []
        self.setLayout(page(heading, *above, Grow(self.view), *footer))
        self.view.selectionModel().currentChanged.connect(self._enable_buttons)
        self.view.opened.connect(self._open)
        self._enable_buttons()
        self.setFocusProxy(top[-1] if top else self.view)

    @property
    def chosen(self) -> _Thing | None:
        index = self.view.chosen_row
        return None if index is None else self.things[index]

    def show_things(self, things: Sequence[_Thing]) -> None:
        """Keeps the selection. If the selected thing has changed or gone, nothing is selected."""
        was, self.things = self.chosen, things
        self.view.show_rows([self._listing.row(each) for each in things], self._listing.empty)
        if was is None or was in things:
            self.view.selectRow(0 if was is None else things.index(was))
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        chosen = self.chosen
        for button, action in zip(self._buttons, self._actions, strict=True):
            button.setEnabled(chosen is not None and bool(action.applies(chosen)))

    def _act(self, action: RowAction[_Thing]) -> None:
        if (chosen := self.chosen) is not None:
            action.act(chosen)

    def _open(self) -> None:
        if button := next((each for each in self._buttons if each.isEnabled()), None):
            button.click()
