"""A house while someone edits it, which may hold values that are not yet valid."""

from collections.abc import Iterable
from typing import Any

from trainer.base.errors import Malformed
from trainer.engine.house import House
from trainer.houses.clashes import clashes
from trainer.houses.notation import build_house
from trainer.houses.settings import BY_KEY, OFFERS, SETTINGS, Setting
from trainer.i18n.prose import listed, sentence


class Draft:
    """A section that is switched off keeps its values, in case it is switched on again."""

    def __init__(self, house: House) -> None:
        self._original = {each.key: _starting_value(each, house) for each in SETTINGS}
        self._absent_at_first = frozenset(name for name in OFFERS if getattr(house, name) is None)
        self._values = dict(self._original)
        self._absent = set(self._absent_at_first)
        self._unreadable: dict[str, str] = {}

    def enter(self, key: str, entered: object) -> None:
        kind = BY_KEY[key].kind
        try:
            self._values[key] = (kind.read_entered or kind.read)(entered)
        except Malformed as error:
            self._unreadable[key] = _in_form_words(error)
        else:
            self._unreadable.pop(key, None)

    def offer(self, section: str, is_offered: bool) -> None:
        if is_offered:
            self._absent.discard(section)
        else:
            self._absent.add(section)

    def written(self, key: str) -> Any:
        """The last readable value, as a form holds it."""
        return BY_KEY[key].kind.write(self._values[key])

    def is_offered(self, section: str) -> bool:
        return section not in self._absent

    def is_changed(self, key: str) -> bool:
        """`key` names a setting, or a section that may be offered."""
        if key in OFFERS:
            return (key in self._absent) != (key in self._absent_at_first)
        differs = key in self._unreadable or self._values[key] != self._original[key]
        return differs and self._applies(key)

    def faults(self) -> dict[str, str]:
        """The first cause for each setting at fault. A clash shows on both of its settings."""
        faults = {key: cause for key, cause in self._unreadable.items() if self._applies(key)}
        readable = {
            key: value
            for key, value in self._values.items()
            if key not in faults and self._applies(key)
        }
        for clash in clashes(readable, "the bet step"):
            cause = sentence(clash.clause)
            faults.setdefault(clash.key, cause)
            faults.setdefault(clash.other_key, f"{BY_KEY[clash.key].title}: {cause}")
        return faults

    def preview(self) -> House:
        """For examples only: each setting has its last readable value, and they may clash."""
        return build_house(self._values, self._absent)

    def house(self) -> House:
        """With nothing left to confirm. Raises `Malformed` while there is a fault."""
        if faults := self.faults():
            raise Malformed(" ".join(faults.values()))
        return self.preview()

    def _applies(self, key: str) -> bool:
        return self.is_offered(BY_KEY[key].section)


def _starting_value(setting: Setting, house: House) -> Any:
    if setting.applies_to(house):
        return setting.value(house)
    return setting.kind.read(OFFERS[setting.section].usual(house)[setting.name])


def _in_form_words(error: Malformed) -> str:
    """A file's message would quote the nothing in an empty field."""
    return error.sentence.replace('"" is', "An empty field is").replace('found ""', "found none")


def put_right_words(faults: Iterable[str]) -> str:
    return f"Put right first: {listed(BY_KEY[key].title for key in faults)}."
