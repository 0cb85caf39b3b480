"""The houses that differ from a house in one setting, by one small step."""

import json
from collections.abc import Iterator

from trainer.engine.house import House
from trainer.houses.draft import Draft
from trainer.houses.settings import settings_in


def neighbours(house: House) -> dict[str, House]:
    """By a name such as `dealer.draws_soft_17=true`. Exams store these names."""
    own = Draft(house).preview()
    found = {name: draft.preview() for name, draft in _drafts(house) if not draft.faults()}
    return {name: each for name, each in found.items() if each != own}


def _drafts(house: House) -> Iterator[tuple[str, Draft]]:
    """A rare rule is a trap only in a house that has it."""
    for setting in settings_in(house):
        if setting.is_worth_stating(house):
            for value in setting.value_type.neighbours(setting.value(house)):
                draft = Draft(house)
                draft.put(setting.key, setting.value_type.read(value))
                yield f"{setting.key}={json.dumps(value)}", draft
    for name, section in Draft(house).sections.items():
        if section.offer and (draft := Draft(house)).may_offer(name):
            draft.offer(name, is_offered := not draft.is_offered(name))
            yield f"{name}={json.dumps(is_offered)}", draft
