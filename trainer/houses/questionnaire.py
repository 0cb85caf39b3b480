"""A few questions from which a dealer's last casino can be rebuilt well enough to practise on."""

from collections.abc import Mapping
from functools import reduce

from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.houses.declarations import Query
from trainer.houses.notation import extend, read_house, write_house
from trainer.houses.settings import all_sections
from trainer.i18n.messages import Message

LAST_CASINO = Message("Your last casino")
_SMALL_MINIMUM = "half-table-minimum"


def queries() -> dict[str, Query]:
    declared = [query for section in all_sections() for query in section.queries]
    return {query.name: query for query in sorted(declared, key=lambda each: each.is_asked_last)}


QUERIES = queries()


def recalled_house(present: House, replies: Mapping[str, str]) -> House:
    """Whatever has no reply is taken to be as it is in `present`."""
    changes = [
        reply.settings
        for name, query in queries().items()
        if (reply := query.replies.get(replies.get(name, "")))
    ]
    own: Json = write_house(present) | {"name": LAST_CASINO(), "to_confirm": []}
    recalled = reduce(extend, changes, own)
    # "Up to half" says nothing of a small minimum, so that stays as it is.
    has_small_minimum = own.get("insurance", {}).get("minimum") == _SMALL_MINIMUM
    if (
        has_small_minimum
        and recalled["insurance"]
        and recalled["insurance"]["minimum"] != "half-bet"
    ):
        recalled = extend(recalled, {"insurance": {"minimum": _SMALL_MINIMUM}})
    if recalled["blackjack"]["even_money_against"]:
        recalled = extend(recalled, {"blackjack": {"always_wins": False}})
    return read_house(recalled)
