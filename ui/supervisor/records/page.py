"""The parts of the Backup and sync page."""

from collections.abc import Sequence
from html import escape

from PySide6.QtWidgets import QFrame

from trainer.backups.status import State
from trainer.i18n.messages import tr, tr_context
from trainer.i18n.prose import sentences
from trainer.sync.findings import Finding
from ui.frames.list_page import Listing
from ui.widgets import colours
from ui.widgets.buttons import Button
from ui.widgets.cells import Cell, Column
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, row
from ui.widgets.tags import BAD, GOOD, NEUTRAL, WARNING, Tag


def findings_listing() -> Listing[Finding]:
    return Listing(
        tr("Backup and sync"),
        [Column(tr("Problem"), 1), Column(tr("Description"), 6)],
        lambda each: (Cell(each.kind.label, tone=WARNING), each.words),
        tr(
            "There are no problems. Duplicate profiles and conflicts between PCs would be listed "
            "here."
        ),
    )


def warning_label(text: str) -> Label:
    label = Label(wrap=True)
    label.say(f"⚠ {text}", colours.GOLD)
    return label


class StateCard(QFrame):
    def __init__(self, title: str, buttons: Sequence[Button]) -> None:
        super().__init__()
        self.state, self.tag = Label(role="muted", wrap=True), Tag()
        self.setProperty("role", "card")
        words = column(Flow(Label(title, "heading"), self.tag), self.state, gap=2)
        self.setLayout(row(Grow(words), *buttons, gap=8, margin=(18, 10)))

    def show_state(self, state: State, fault: str = "") -> None:
        self.state.setText(sentences(state.words, fault))
        self.setToolTip(f"<p>{escape(state.details)}</p>" if state.details else "")
        if fault:
            self.tag.say(tr("Failed"), BAD)
        elif state.is_well is None:
            self.tag.say(tr_context("sync", "Off"), NEUTRAL)
        elif state.is_well:
            self.tag.say(tr("OK"), GOOD)
        else:
            self.tag.say(tr("Needs attention"), WARNING)
