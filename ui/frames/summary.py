"""The frame of the screen that ends a practice run, a shoe or an exam."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from trainer.coach.advice import Advice
from trainer.i18n.messages import tr
from ui.app.screen import Screen
from ui.widgets.buttons import Button, keyed_button
from ui.widgets.flow import Flow
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, Item, column, panel, row, scrolling
from ui.widgets.rows import RowsView
from ui.widgets.zoom import px


class SummaryFrame(Screen):
    """What went well and what to do next come first. A list follows, if it has any rows."""

    closed = Signal()
    skill_wanted = Signal(object)

    def lay_out(
        self,
        heading: Sequence[Item],
        advice: Advice | None,
        figures: Sequence[Item],
        listed: RowsView,
        buttons: Sequence[Button],
    ) -> None:
        close = keyed_button(tr("Close"), self.closed.emit, "Esc")
        rows = panel(column(Label(listed.accessibleName(), "strong"), Grow(listed), gap=6))
        listed.setMinimumHeight(px(120))
        body = column(
            column(*heading, gap=2),
            *([self._cards(advice)] if advice else []),
            *figures,
            Grow(rows) if listed.row_count else SPACE,
            margin=(48, 18),
        )
        foot = panel(column(Flow(*buttons, close), margin=(48, 10)), "bar")
        self.setLayout(column(Grow(scrolling(panel(body))), foot, gap=0))
        self.setFocusProxy(buttons[0])
        if not listed.row_count:
            rows.setParent(self)
            rows.hide()

    def _cards(self, advice: Advice) -> Item:
        self.went_well = Label(advice.went_well, wrap=True)
        self.next_step = Label(advice.next_step, wrap=True)
        well = _card(tr("What went well"), self.went_well)
        return row(Grow(well), Grow(_card(tr("What to do next"), self.next_step)))

    def practise_button(self, advice: Advice) -> list[Button]:
        """Empty if there is no skill to practise."""
        if (skill := advice.to_practise) is None:
            return []
        return [keyed_button(tr("Practise this skill"), lambda: self.skill_wanted.emit(skill), "P")]


def _card(title: str, text: Label) -> QWidget:
    return panel(column(Label(title, "heading"), text, SPACE, gap=4, margin=(18, 12)), "felt")
