"""A house while someone edits it, which may hold values that are not yet valid."""

from itertools import chain, count
from typing import Any

from trainer.base.errors import Malformed
from trainer.engine.house import House
from trainer.houses.clashes import clashes
from trainer.houses.declarations import Section, SectionList, Setting
from trainer.houses.notation import build_house
from trainer.houses.settings import LISTS, all_sections, sections_in
from trainer.i18n.formats import and_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled


class Draft:
    """A section that is switched off keeps its values, in case it is switched on again."""

    def __init__(self, house: House) -> None:
        self.sections: dict[str, Section] = {}
        self.settings: dict[str, Setting] = {}
        self._original: dict[str, Any] = {}
        self._values: dict[str, Any] = {}
        self._unreadable: dict[str, str] = {}
        self._offered = {each.name for each in sections_in(house)}
        self._offered_at_first = frozenset(self._offered)
        short = (each.section(each.short_form.id, each.short_form.kind) for each in LISTS.values())
        for section in (*all_sections(), *sections_in(house), *short):
            self._include(section, house)

    def add(self, listed: SectionList, kind: str) -> Section:
        """Offers one more bonus or side bet, with its usual settings."""
        ids = [kind, *(f"{kind}-{number}" for number in range(2, 2 + listed.most))]
        if kind == listed.short_form.kind:
            ids.insert(0, listed.short_form.id)
        taken = {each.id for each in self.entries(listed)}
        sections = (listed.section(id_, kind) for id_ in ids if id_ not in taken)
        section = next(each for each in sections if self.sections.get(each.name, each).kind == kind)
        self._include(section, self.preview())
        self._number_its_name(section, self.entries(listed))
        self.offer(section.name, True)
        return section

    def entries(self, listed: SectionList) -> list[Section]:
        return [each for each in self._offered_sections() if each.list_name == listed.name]

    def kinds_to_add(self, listed: SectionList) -> list[str]:
        entries = self.entries(listed)
        taken = {each.kind for each in entries if listed.is_keyed_by_kind}
        return [kind for kind in listed.kinds if kind not in taken and len(entries) < listed.most]

    def may_offer(self, name: str) -> bool:
        """A list may be full, or its entry's id may have gone to another kind."""
        section = self.sections[name]
        if self.is_offered(name) or not (listed := LISTS.get(section.list_name)):
            return True
        is_taken = any(each.id == section.id for each in self.entries(listed))
        return section.kind in self.kinds_to_add(listed) and not is_taken

    def section_of(self, key: str) -> Section:
        """`key` names a setting, or a section."""
        return self.sections[self.settings[key].section if key in self.settings else key]

    def enter(self, key: str, entered: object) -> None:
        value_type = self.settings[key].value_type
        try:
            self._values[key] = (value_type.read_entered or value_type.read)(entered)
        except Malformed as error:
            self._unreadable[key] = str(error)
        else:
            self._unreadable.pop(key, None)

    def put(self, key: str, value: object) -> None:
        """For a value that is already read."""
        self._values[key] = value

    def offer(self, section: str, is_offered: bool) -> None:
        if is_offered:
            self._offered.add(section)
        else:
            self._offered.discard(section)

    def written(self, key: str) -> Any:
        """The last readable value, as a form holds it."""
        return self.settings[key].value_type.write(self._values[key])

    def is_offered(self, section: str) -> bool:
        return section in self._offered

    def is_changed(self, key: str) -> bool:
        """`key` names a setting, or a section that may be offered."""
        if key not in self.settings:
            return (key in self._offered) != (key in self._offered_at_first)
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
        for clash in clashes(readable, self._offered_sections()):
            faults.setdefault(clash.key, clash.cause)
            faults.setdefault(
                clash.other_key, labelled(self.settings[clash.key].title, clash.cause)
            )
        return faults

    def faults_text(self) -> str:
        titles = and_list(dict.fromkeys(self.settings[key].title for key in self.faults()))
        return tr("Correct these settings first: {titles}.", titles=titles)

    def preview(self) -> House:
        """Returns a house for examples only, from the last readable values, which may clash."""
        return build_house(self._values, self._offered_sections())

    def house(self) -> House:
        """Returns the house with nothing left to confirm, or raises `Malformed` for a fault."""
        if faults := self.faults():
            raise Malformed(" ".join(faults.values()))
        return self.preview()

    def _applies(self, key: str) -> bool:
        return self.is_offered(self.settings[key].section)

    def _offered_sections(self) -> list[Section]:
        return [each for each in self.sections.values() if self.is_offered(each.name)]

    def _include(self, section: Section, house: House) -> None:
        if section.name in self.sections:
            return
        self.sections[section.name] = section
        for setting in section.settings:
            self.settings[setting.key] = setting
            self._original[setting.key] = self._values[setting.key] = setting.starting_value(house)

    def _number_its_name(self, section: Section, others: list[Section]) -> None:
        """Questions and signs tell side bets apart by their names."""
        if name := self._values.get(key := f"{section.name}.name"):
            taken = {self._values[f"{each.name}.name"] for each in others}
            names = chain([name], (f"{name} ({number})" for number in count(2)))
            self._values[key] = next(each for each in names if each not in taken)
