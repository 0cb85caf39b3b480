"""Finding people as a supervisor types."""

from collections.abc import Sequence

from trainer.base.names import search_key
from trainer.records.trainees import Trainee


def search(everyone: Sequence[Trainee], typed: str) -> list[Trainee]:
    """Find the people whose details hold the whole phrase, or failing that, each of its words."""
    phrase = search_key(typed)
    texts = [
        (each, search_key(f"{each.label} · {each.group or ''} · {each.state}")) for each in everyone
    ]
    return [each for each, text in texts if phrase in text] or [
        each for each, text in texts if all(word in text for word in phrase.split())
    ]
