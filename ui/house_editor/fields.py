"""Editors for figures, words and ticks."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from PySide6.QtWidgets import QWidget

from trainer.houses import entries
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled
from ui.house_editor.editor import Editor
from ui.widgets.choice import NumberField
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, grid, row
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized

_TICKS_ACROSS = 5


class TypedEditor(Editor):
    def __init__(self, title: str, entry: entries.Typed, text: str | Literal[False]) -> None:
        super().__init__()
        self._field = self.field(title, text or "", 360 if entry.is_long else 110)
        self.setLayout(row(self._field, Label(entry.hint() if entry.hint else "", "muted"), SPACE))

    def entered(self) -> object:
        return self._field.text()


class WholeEditor(Editor):
    def __init__(self, title: str, entry: entries.Whole, value: int) -> None:
        super().__init__()
        self._field = sized(NumberField(title, entry.least, entry.most, value), width=110)
        self._field.valueChanged.connect(self.edited)
        self.setLayout(
            row(
                self._field,
                Label(
                    tr("{minimum} to {maximum}", minimum=entry.least, maximum=entry.most), "muted"
                ),
                SPACE,
            )
        )

    def entered(self) -> object:
        return self._field.value()


class RangeEditor(Editor):
    def __init__(self, title: str, limits: Sequence[str]) -> None:
        super().__init__()
        self._least = self.amount_field(labelled(title, tr("Minimum")), limits[0])
        self._most = self.amount_field(labelled(title, tr("Maximum")), limits[1])
        self.setLayout(row(self._least, Label("–", "muted"), self._most, SPACE))

    def entered(self) -> object:
        return [self._least.text(), self._most.text()]


class TicksEditor(Editor):
    def __init__(self, title: str, entry: entries.Ticks, ticked: Collection[object]) -> None:
        super().__init__()
        self._all_value, all_label = entry.everything or ("", None)
        is_all = ticked == self._all_value
        self._all = self._tick(title, all_label(), is_all) if all_label else None
        self._ticks = {
            value: self._tick(title, label, is_all or value in ticked)
            for value, label in entry.labels().items()
        }
        each = QWidget()
        each.setLayout(grid(list(self._ticks.values()), _TICKS_ACROSS, gap=2))
        self.setLayout(
            column(self._all or Label(entry.lead() if entry.lead else "", "muted"), each, gap=2)
        )
        if self._all:
            each.setDisabled(is_all)
            self._all.toggled.connect(each.setDisabled)

    def entered(self) -> object:
        if self._all and self._all.isChecked():
            return self._all_value
        return [value for value, tick in self._ticks.items() if tick.isChecked()]

    def _tick(self, title: str, label: str, is_ticked: bool) -> Tick:
        tick = Tick(label, is_ticked)
        tick.setAccessibleName(f"{title}: {label}")
        tick.toggled.connect(self.edited)
        return tick


class OddsEditor(Editor):
    def __init__(self, title: str, entry: entries.OddsTable, odds: Mapping[str, str]) -> None:
        super().__init__()
        self._fields = {
            key: self.field(f"{title}: {label}", odds.get(key, entry.unticked))
            for key, label in entry.labels().items()
        }
        rows = column(gap=6)
        for key, label in entry.labels().items():
            name = self._switch(title, key, label, key in odds)
            rows.addLayout(row(Grow(name), self._fields[key]))
        self.setLayout(rows)

    def entered(self) -> object:
        fields = self._fields.items()
        return {key: field.text() for key, field in fields if field.isEnabledTo(self)}

    def _switch(self, title: str, key: str, label: str, is_ticked: bool) -> Tick:
        tick = Tick(label, is_ticked)
        tick.setAccessibleName(tr("{setting}: use the line {line}", setting=title, line=label))
        self._fields[key].setEnabled(is_ticked)
        tick.toggled.connect(self._fields[key].setEnabled)
        tick.toggled.connect(self.edited)
        return tick
