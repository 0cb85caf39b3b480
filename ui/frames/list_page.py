"""A page that is a list of things, with what can be done to the chosen one."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtWidgets import QWidget

from trainer.i18n.messages import tr
from ui.app.screen import Screen
from ui.frames.list_bar import ListBar
from ui.widgets.buttons import Button
from ui.widgets.cells import Column, LazyRows, Row
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import Grow, Item, page
from ui.widgets.rows import RowsView

_Thing = TypeVar("_Thing")


class RowAction(NamedTuple, Generic[_Thing]):
    text: str
    act: Callable[[_Thing], object]
    applies: Callable[[_Thing], object] = lambda thing: True
    icon: str = ""


class Listing(NamedTuple, Generic[_Thing]):
    title: str
    columns: Sequence[Column]
    row: Callable[[_Thing], Row]
    empty: str
    identity: Callable[[_Thing], object] = lambda thing: thing
    """What keeps a row selected when the list is read again."""


class ListPage(Screen, Generic[_Thing]):
    """Enter or a double click does the first action that applies."""

    def __init__(
        self,
        listing: Listing[_Thing],
        actions: Sequence[RowAction[_Thing]] = (),
        top: Sequence[QWidget] = (),
        above: Sequence[Item] = (),
        filters: Sequence[QWidget] = (),
    ) -> None:
        super().__init__()
        self._listing, self._actions = listing, actions
        self.things: Sequence[_Thing] = ()
        self.note = Label(role="muted", wrap=True)
        self.view = RowsView(listing.title, listing.columns, tr("Loading…"), opens_on_click=False)
        self._buttons = [
            Button(action.text, partial(self._act, action), icon=action.icon) for action in actions
        ]
        heading = page_heading(listing.title, *top)
        self.bar = ListBar(self.view, *filters)
        footer = [Flow(*self._buttons)] if actions else []
        self.setLayout(page(heading, self.note, *above, self.bar, Grow(self.view), *footer))
        self.note.hide()
        self.view.selectionModel().currentChanged.connect(self._enable_buttons)
        self.view.rearranged.connect(self._enable_buttons)
        self.view.opened.connect(self._open)
        self._enable_buttons()
        self.setFocusProxy(top[-1] if top else self.view)

    @property
    def chosen(self) -> _Thing | None:
        index = self.view.chosen_row
        return None if index is None else self.things[index]

    def show_note(self, text: str) -> None:
        self.note.setText(text)
        self.note.setVisible(bool(text))

    def show_things(self, things: Sequence[_Thing]) -> None:
        """Keeps the selection. If the selected thing has gone, nothing is selected."""
        was, self.things, listing = self.chosen, things, self._listing
        self.view.show_rows(
            LazyRows(len(things), lambda at: listing.row(things[at])), listing.empty
        )
        identities = list(map(listing.identity, things))
        if was is None:
            self.view.selectRow(0)
        elif listing.identity(was) in identities:
            self.view.choose_row(identities.index(listing.identity(was)))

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
