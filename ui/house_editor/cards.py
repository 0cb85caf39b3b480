"""One setting, or one switch for a whole section, on a card."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QFrame, QWidget

from trainer.engine.house import House
from trainer.houses.draft import Draft
from trainer.houses.edges import Edge
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import labelled
from ui.house_editor.editors import editor_for
from ui.house_editor.tabs import tab_stops
from ui.widgets import colours
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, Item, column, panel, row
from ui.widgets.tick import Tick


class EdgeList(Label):
    """House edges, with a warning on any that looks mistyped."""

    def __init__(self) -> None:
        super().__init__(role="small", wrap=True)

    def show_edges(self, edges: Sequence[Edge]) -> None:
        lines = [f"⚠ {each} {each.warning}" if each.warning else str(each) for each in edges]
        self.say("\n".join(lines), colours.GOLD if any(each.warning for each in edges) else None)
        self.setVisible(bool(edges))


class FormCard(QFrame):
    edited = Signal()
    grown = Signal()

    def __init__(self, draft: Draft, key: str, title: str, is_narrow: bool) -> None:
        super().__init__()
        self._draft, self._key, self._is_narrow = draft, key, is_narrow
        self.setProperty("role", "card")
        self.setAccessibleName(title)
        self.changed = Label(role="strong")
        self._heading = row(Label(title, "heading"), self.changed, SPACE)

    def show_draft(self, preview: House, faults: Mapping[str, str]) -> None:
        self.changed.say(
            "● " + tr("Changed") if self._draft.is_changed(self._key) else "", colours.GOLD
        )

    @property
    def first_field(self) -> QWidget:
        return next(each for each in tab_stops(self) if each.isEnabled())

    def take_focus(self) -> None:
        self.first_field.setFocus()

    def _lay_out(self, *body: Item, caution: Message | None, beside: Sequence[Item] = ()) -> None:
        left = column(self._heading, *body, gap=8)
        if caution:
            left.addWidget(note := Label(role="muted", wrap=True))
            note.say(f"◆ {caution()}", None if self._is_narrow else colours.GOLD)
        if self._is_narrow:
            self.setLayout(column(left, *beside, gap=8, margin=(16, 12)))
            return
        left.addStretch()
        right = column(*beside, SPACE, gap=0)
        self.setLayout(row(Grow(left, 5), Grow(right, 3), gap=24, margin=(18, 14)))


class OfferCard(FormCard):
    def __init__(self, draft: Draft, section: str, is_narrow: bool) -> None:
        offer = draft.sections[section].offer
        assert offer
        title = offer.title()
        super().__init__(draft, section, title, is_narrow)
        self._tick = tick = Tick(tr("Offered at our tables"), draft.is_offered(section))
        tick.setAccessibleName(labelled(title, tr("Offered at our tables")))
        tick.toggled.connect(self._offer)
        self._lay_out(row(tick, SPACE), caution=offer.caution)

    def show_draft(self, preview: House, faults: Mapping[str, str]) -> None:
        super().show_draft(preview, faults)
        with QSignalBlocker(self._tick):
            self._tick.setChecked(self._draft.is_offered(self._key))
        self._tick.setEnabled(self._draft.may_offer(self._key))

    def _offer(self, is_offered: bool) -> None:
        self._draft.offer(self._key, is_offered)
        self.edited.emit()


class SettingCard(FormCard):
    def __init__(self, draft: Draft, key: str, is_narrow: bool) -> None:
        self._setting = draft.settings[key]
        super().__init__(draft, key, self._setting.title, is_narrow)
        self.is_folded = False
        self._editor = editor_for(self._setting, draft.written(key))
        self._editor.edited.connect(self._enter)
        self._editor.grown.connect(self.grown)
        self.sentence, self.fault, self.example = (Label(wrap=True) for _ in range(3))
        words = column(Label(tr("Example"), "on-felt"), self.example, gap=4, margin=(16, 12))
        self._felt = panel(words, "felt")
        self.edges = EdgeList()
        body = self.sentence, self._editor, self.fault, self.edges
        self._lay_out(*body, caution=self._setting.caution, beside=[self._felt])
        self.sentence.setVisible(callable(self._setting.says))

    def show_draft(self, preview: House, faults: Mapping[str, str]) -> None:
        super().show_draft(preview, faults)
        applies, fault = self._setting.applies_to(preview), faults.get(self._key, "")
        self.setVisible(applies and (bool(fault) or not self.is_folded))
        self.setAccessibleDescription(fault)
        self.fault.say(fault and f"✕ {fault}", colours.WRONG)
        self.fault.setVisible(bool(fault))
        if applies and not fault:
            self.sentence.setText(self._setting.sentence(preview))
        self.edges.show_edges([] if fault else self._setting.edges(preview))
        self.example.setText("" if fault else self._setting.worked_example(preview))
        self._felt.setVisible(bool(self.example.text()))

    def _enter(self) -> None:
        self._draft.enter(self._key, self._editor.entered())
        self.edited.emit()


def card_for(draft: Draft, key: str, *, is_narrow: bool = False) -> FormCard:
    return (SettingCard if key in draft.settings else OfferCard)(draft, key, is_narrow)
