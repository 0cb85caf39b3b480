"""Help for the screen on show: its keys, and the glossary."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QGridLayout, QTabWidget, QWidget

from trainer.base.search import find, searchable
from trainer.houses.glossary import glossary
from trainer.i18n.messages import tr
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.frames.dialog import DialogScreen
from ui.frames.list_bar import search_box
from ui.widgets.buttons import PRIMARY, key_name, keyed_button, shortcut
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, panel, scrolling
from ui.widgets.zoom import sized, spaced

Entries = list[tuple[str, str]]


def keys_of(screen: Screen) -> Entries:
    """The page's own keys come first, then those of the side bar, then those of every page."""
    keys = [(key_name(key), action) for key, action in screen.other_keys()]
    for binding in screen.findChildren(QShortcut):
        owner = binding.parent()
        if binding.whatsThis() and isinstance(owner, QWidget) and owner.isVisible():
            name = binding.key().toString(QKeySequence.SequenceFormat.NativeText)
            keys.append((name, binding.whatsThis()))
    keys.sort(key=lambda each: each[0].startswith("Alt+"))
    everywhere = [("Tab", tr("Go to the next field or button")), ("F11", tr("Full screen"))]
    return list(dict.fromkeys(keys + everywhere))


class _EntryList(QWidget):
    def __init__(self, entries: Entries) -> None:
        super().__init__()
        self._texts = [searchable(" ".join(entry)) for entry in entries]
        self._rows = [
            (Label(term, "strong", wrap=True), Label(text, wrap=True)) for term, text in entries
        ]
        self._nothing = Label(tr("Nothing matches your search."), "muted")
        grid = spaced(QGridLayout(), 10, 14, 10)
        for at, (term, text) in enumerate(self._rows):
            for label in (term, text):
                label.setAlignment(Qt.AlignmentFlag.AlignTop)
            grid.addWidget(sized(term, width=190), at, 0)
            grid.addWidget(text, at, 1)
        grid.setColumnStretch(1, 1)
        self.setLayout(column(scrolling(panel(column(grid, self._nothing, SPACE)))))
        self._nothing.hide()

    def search(self, typed: str) -> None:
        found = find(self._texts, typed)
        for at, labels in enumerate(self._rows):
            for label in labels:
                label.setVisible(at in found)
        self._nothing.setVisible(not found)


class HelpScreen(DialogScreen):
    uses_f1 = True

    def __init__(self, app: AppContext, keys: Entries) -> None:
        super().__init__()
        terms, self.search = _EntryList(glossary()), search_box(tr("Search the glossary"))
        self.tabs = QTabWidget()
        self.tabs.addTab(_EntryList(keys), tr("Keys on this page"))
        self.tabs.addTab(panel(column(self.search, Grow(terms), gap=8)), tr("Glossary"))
        self.search.textChanged.connect(terms.search)
        close = keyed_button(tr("Close"), app.navigator.pop, "Esc", PRIMARY)
        shortcut(self, "F1", app.navigator.pop)
        self.lay_out(tr("Help"), [sized(self.tabs, height=460)], Flow(close), width=860)
        self.setFocusProxy(self.tabs)


def show_help(app: AppContext) -> None:
    app.navigator.push(HelpScreen(app, keys_of(app.navigator.top)))
