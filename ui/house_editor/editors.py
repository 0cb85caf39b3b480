"""The editor for each way of entering a setting."""

from collections.abc import Mapping
from typing import Any, assert_never

from trainer.houses import entries
from trainer.houses.declarations import Setting
from ui.house_editor.editor import Editor
from ui.house_editor.fields import OddsEditor, RangeEditor, TicksEditor, TypedEditor, WholeEditor
from ui.house_editor.lists import ChipsEditor, TablesEditor
from ui.house_editor.options import OptionsEditor


def editor_for(setting: Setting, written: Any) -> Editor:
    match entry := setting.value_type.entry:
        case entries.Options():
            assert isinstance(setting.says, Mapping)
            return OptionsEditor({value: says() for value, says in setting.says.items()}, written)
        case entries.Typed():
            return TypedEditor(setting.title, entry, written)
        case entries.Whole():
            return WholeEditor(setting.title, entry, written)
        case entries.Ticks():
            return TicksEditor(setting.title, entry, written)
        case entries.Range():
            return RangeEditor(setting.title, written)
        case entries.Tables():
            return TablesEditor(entry.most, written)
        case entries.Chips():
            return ChipsEditor(entry.most, written)
        case entries.OddsTable():
            return OddsEditor(setting.title, entry, written)
        case _:
            assert_never(entry)
