"""The houses that differ from a house in one setting, by one small step."""

import json
from collections.abc import Iterator

from trainer.engine.house import House
from trainer.houses.draft import Draft
from trainer.houses.settings import OFFERS, SETTINGS


def neighbours(house: House) -> dict[str, House]:
    """By a name such as `dealer.draws_soft_17=true`. Exams store these names."""
    own = Draft(house).preview()
    found = {name: draft.preview() for name, draft in _drafts(house) if not draft.faults()}
    return {name: each for name, each in found.items() if each != own}


def _drafts(house: House) -> Iterator[tuple[str, Draft]]:
    for setting in SETTINGS:
        if setting.matters_in(house):
            for value in setting.value_type.neighbours(setting.value(house)):
                draft = Draft(house)
                draft.enter(setting.key, value)
                yield f"{setting.key}={json.dumps(value)}", draft
    for section in OFFERS:
        draft = Draft(house)
        draft.offer(section, is_offered := not draft.is_offered(section))
        yield f"{section}={json.dumps(is_offered)}", draft
