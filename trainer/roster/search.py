"""Finding people as a supervisor types."""

from collections.abc import Sequence

from trainer.base.names import search_key
from trainer.records.trainees import Trainee


def search(everyone: Sequence[Trainee], typed: str) -> list[Trainee]:
    """Those with the whole phrase in their details, or failing any, with each of its words."""
    phrase = search_key(typed)
    texts = [
        (each, search_key(f"{each.label} · {each.group or ''} · {each.state}")) for each in everyone
    ]
    return [each for each, text in texts if phrase in text] or [
        each for each, text in texts if all(word in text for word in phrase.split())
    ]
