"""A few questions from which a dealer's last casino can be rebuilt well enough to practise on."""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from trainer.engine.cards import UP_CARDS
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.houses.notation import extend, read_house, write_house

LAST_CASINO = "Your last casino"
_SMALL_MINIMUM = "half-table-minimum"


class Query(NamedTuple):
    words: str
    replies: Mapping[str, Json]
    """Each with the settings that it implies. Its words are stored, so they never change."""


def _insurance(*up_cards: str, least: str = "smallest-chip") -> Json:
    pays = dict.fromkeys(up_cards, "2:1")
    return {"insurance": {"pays": pays, "minimum": least, "maximum": "half-bet"}}


def _setting(section: str, name: str, replies: Mapping[str, object]) -> dict[str, Json]:
    return {words: {section: {name: value}} for words, value in replies.items()}


QUERIES = {
    "hole card": Query(
        "Did you take a hole card?",
        {
            "Yes, and peeked": {"dealer": {"hole_card": True}},
            "No; blackjack took every stake": {
                "dealer": {"hole_card": False, "blackjack_takes": "all"}
            },
            "No; blackjack took one bet": {
                "dealer": {"hole_card": False, "blackjack_takes": "one-bet"}
            },
        },
    ),
    "soft 17": Query(
        "On a soft 17, you…", _setting("dealer", "draws_soft_17", {"Stood": False, "Drew": True})
    ),
    "blackjack": Query(
        "A blackjack paid…",
        _setting("blackjack", "pays", {each: each for each in ("3:2", "6:5", "7:5", "1:1")}),
    ),
    "even money": Query(
        "Was even money offered?",
        _setting(
            "blackjack",
            "even_money_against",
            {"No": [], "Against an ace": ["A"], "Against an ace or a ten": ["A", "T"]},
        ),
    ),
    "double": Query(
        "Players could double on…",
        _setting(
            "double",
            "totals",
            {
                "Any two cards": "any",
                "11 or less": list(range(2, 12)),
                "9, 10 or 11": [9, 10, 11],
                "10 or 11": [10, 11],
            },
        ),
    ),
    "pairs": Query(
        "Could a king and a queen split?",
        _setting("split", "match", {"Yes": "value", "No": "rank"}),
    ),
    "hands": Query(
        "A box could split into…",
        _setting("split", "max_hands", {"Two hands": 2, "Three hands": 3, "Four hands": 4}),
    ),
    "insurance": Query(
        "Insurance was…",
        {
            "Up to half, against an ace": _insurance("A"),
            "Exactly half, against an ace": _insurance("A", least="half-bet"),
            "Up to half, on an ace or a ten": _insurance("A", "T"),
            "Not offered": {"insurance": False},
        },
    ),
    "surrender": Query(
        "Could players surrender?",
        {
            "No": {"surrender": False},
            "Against any card": {"surrender": {"against": list(UP_CARDS)}},
            "Against all but an ace": {"surrender": {"against": [*"23456789T"]}},
        },
    ),
    "followers": Query(
        "When a box doubled, others on it…",
        _setting(
            "boxes", "followers", {"Could sit out": "may-decline", "Had to follow": "must-follow"}
        ),
    ),
}


def recalled_house(present: House, replies: Mapping[str, str]) -> House:
    """Whatever has no reply is taken to be as it is in `present`."""
    changes = [query.replies.get(replies.get(name, ""), {}) for name, query in QUERIES.items()]
    own: Json = write_house(present) | {"name": LAST_CASINO, "to_confirm": []}
    recalled = reduce(extend, changes, own)
    # "Up to half" says nothing of a small minimum, so that stays as it is.
    has_small_minimum = own.get("insurance", {}).get("minimum") == _SMALL_MINIMUM
    if (
        has_small_minimum
        and recalled["insurance"]
        and recalled["insurance"]["minimum"] != "half-bet"
    ):
        recalled = extend(recalled, {"insurance": {"minimum": _SMALL_MINIMUM}})
    return read_house(recalled)
