"""A house while someone edits it, which may hold values that are not yet valid."""

from collections.abc import Iterable
from typing import Any

from trainer.base.errors import Malformed
from trainer.engine.house import House
from trainer.houses.clashes import clashes
from trainer.houses.notation import build_house
from trainer.houses.settings import BY_KEY, OFFERS, SETTINGS
from trainer.i18n.formats import and_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled


class Draft:
    """A section that is switched off keeps its values, in case it is switched on again."""

    def __init__(self, house: House) -> None:
        self._original = {each.key: each.starting_value(house) for each in SETTINGS}
        self._absent_at_first = frozenset(name for name in OFFERS if getattr(house, name) is None)
        self._values = dict(self._original)
        self._absent = set(self._absent_at_first)
        self._unreadable: dict[str, str] = {}

    def enter(self, key: str, entered: object) -> None:
        value_type = BY_KEY[key].value_type
        try:
            self._values[key] = (value_type.read_entered or value_type.read)(entered)
        except Malformed as error:
            self._unreadable[key] = str(error)
        else:
            self._unreadable.pop(key, None)

    def offer(self, section: str, is_offered: bool) -> None:
        if is_offered:
            self._absent.discard(section)
        else:
            self._absent.add(section)

    def written(self, key: str) -> Any:
        """The last readable value, as a form holds it."""
        return BY_KEY[key].value_type.write(self._values[key])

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
        for clash in clashes(readable):
            faults.setdefault(clash.key, clash.cause)
            faults.setdefault(clash.other_key, labelled(BY_KEY[clash.key].title, clash.cause))
        return faults

    def preview(self) -> House:
        """Returns a house for examples only, from the last readable values, which may clash."""
        return build_house(self._values, self._absent)

    def house(self) -> House:
        """Returns the house with nothing left to confirm, or raises `Malformed` for a fault."""
        if faults := self.faults():
            raise Malformed(" ".join(faults.values()))
        return self.preview()

    def _applies(self, key: str) -> bool:
        return self.is_offered(BY_KEY[key].section)


def faults_text(faults: Iterable[str]) -> str:
    return tr(
        "Correct these settings first: {titles}.",
        titles=and_list(BY_KEY[key].title for key in faults),
    )
