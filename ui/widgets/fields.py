"""The fields of a form, each with its label and a way to read it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from datetime import date
from typing import Any, NamedTuple

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from trainer.base.errors import Malformed
from trainer.i18n.formats import number_text
from trainer.i18n.messages import tr
from ui.widgets.choice import Choice, NumberField
from ui.widgets.layouts import column, panel, scrolling
from ui.widgets.picker import Picker
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized

_MOST_TICKS_IN_VIEW = 3
_LONGEST_OPTION = 64


class Field(NamedTuple):
    label: str
    widget: QWidget
    read: Callable[[], Any]
    """Raises `Refused` if the field does not hold a usable value."""


def text(label: str, value: str = "", hint: str = "") -> Field:
    widget = QLineEdit(value, placeholderText=hint)
    widget.setAccessibleName(label)
    return Field(label, widget, widget.text)


def secret(label: str, hint: str = "") -> Field:
    widget = QLineEdit(placeholderText=hint, echoMode=QLineEdit.EchoMode.Password)
    widget.setAccessibleName(label)
    return Field(label, widget, widget.text)


def lines(label: str, hint: str = "", value: str = "") -> Field:
    widget = sized(QPlainTextEdit(value, placeholderText=hint, tabChangesFocus=True), height=200)
    widget.setAccessibleName(label)
    return Field(label, widget, widget.toPlainText)


def number(label: str, least: int, most: int, value: int) -> Field:
    widget = NumberField(label, least, most, value)
    return Field(label, widget, widget.value)


def one_of(label: str, options: Sequence[tuple[str, Any]], chosen: Any = None) -> Field:
    widget = Choice(label, options, chosen, longest=_LONGEST_OPTION)
    return Field(label, widget, lambda: widget.value)


def tick(words: str, is_ticked: bool = False) -> Field:
    widget = Tick(words, is_ticked)
    return Field("", widget, widget.isChecked)


def some_of(label: str, options: Mapping[str, str], ticked: Collection[str]) -> Field:
    """`options` maps each value to its words. A long list scrolls by itself."""
    ticks = {value: Tick(words, value in ticked) for value, words in options.items()}
    shown = list(ticks.values())
    if len(ticks) > _MOST_TICKS_IN_VIEW:
        every = Tick(
            tr("All ({number})", number=number_text(len(ticks))), len(ticked) == len(ticks)
        )
        for each in ticks.values():
            every.toggled.connect(each.setChecked)
        shown.insert(0, every)
    area = scrolling(panel(column(*shown, gap=0)))
    area.setAccessibleName(label)
    area.setFocusProxy(shown[0])
    sized(area, height=31 * min(len(shown), _MOST_TICKS_IN_VIEW + 1))
    return Field(label, area, lambda: [value for value, each in ticks.items() if each.isChecked()])


def day(label: str, value: date) -> Field:
    from ui.widgets.date_field import DateField

    widget = DateField(label, value)
    return Field(label, widget, widget.value)


def optional_day(label: str, value: date | None, today: date) -> Field:
    from ui.widgets.date_field import DateField

    widget = DateField(label, value or today, is_empty=value is None)
    return Field(label, widget, lambda: widget.value() if widget.box.text().strip() else None)


def person(label: str, options: Sequence[tuple[str, Any]], chosen: Any = None) -> Field:
    """`options` pairs each person's label with the value to read."""
    widget = sized(Picker(label, options, tr("There is nobody to choose.")), height=210)
    if chosen is not None:
        widget.choose(chosen)

    def read() -> Any:
        if widget.chosen is None:
            raise Malformed(tr("Choose a name from the list."))
        return widget.chosen

    return Field(label, widget, read)
