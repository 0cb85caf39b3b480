from decimal import Decimal

import pytest

from tests.engine.bad_values import is_one_short_line, spoiled
from tests.engine.staging import table
from trainer.engine import audit
from trainer.engine.cards import parse_cards, write_cards
from trainer.engine.notation import read_table, write_line
from trainer.errors import Malformed, Refused
from trainer.houses.catalogue import find_house

FULL_TABLE = {
    "house": {"extends": "trilux"},
    "limits": [5, 500],
    "dealer": "AS 8H",
    "boxes": [
        {
            "box": 3,
            "hands": [{"cards": "8S 3H KD", "doubled": True}, {"cards": "8D 9C"}],
            "bets": [{"amount": 50, "insurance": "25.00", "side": 5, "declines": []}],
            "even_money": False,
            "surrendered": False,
        }
    ],
}


def test_cards_may_be_written_in_several_ways():
    assert write_cards(parse_cards("10s th A♠ q♥️ 2♦, 9♣")) == "TS TH AS QH 2D 9C"


def test_a_line_as_json():
    finished = table("TS 8H", "8S 3H KDx2", bets=[{"amount": 50}])
    assert [write_line(finished, line) for line in audit.settle(finished)] == [
        {"box": 1, "position": 1, "wager": "hand", "hand": 1}
        | {"stake": "100.00", "net": "100.00", "why": "21 beats 18"}
    ]


@pytest.mark.parametrize(
    ("details", "message"),
    [
        ({"house": "trilax"}, 'no house "trilax" .the nearest is "trilux"'),
        ({"house": 7}, "^house: expected a name"),
        ({"limits": [500, 5]}, "^limits: the minimum 500 is over the maximum 5"),
        ({"hands": [{"cards": "1S 9C"}]}, '^box 1: hand 1: cards: "1S" is not a card'),
        ({"bets": [{"amont": 5}]}, '^box 1: position 1: "amont" is not a known key .*"amount"'),
        ({"bets": [{}]}, '^box 1: position 1: "amount" is missing'),
        ({"bets": [{"amount": float("nan")}]}, "^box 1: position 1: amount: nan is not an amount"),
        ({"bets": [{"amount": Decimal("1e999999999")}]}, "amount: .* is too large"),
        ({"bets": [{"amount": 5.001}]}, "amount: 5.001 has more than two decimals"),
        ({"bets": [{"amount": 5, "declines": ["hit"]}]}, 'declines: expected "double" or "split"'),
        ({"even_money": "yes"}, "^box 1: even_money: expected true or false"),
    ],
)
def test_a_fault_is_named_with_its_place(details, message):
    with pytest.raises(Malformed, match=message):
        table("TS 8H", "TD 9C", **details)


def test_a_wrong_value_in_any_slot_is_refused_in_one_line():
    messages = []
    for value in spoiled(FULL_TABLE):
        try:
            audit.settle(read_table(value, find_house))
        except Refused as error:
            messages.append(str(error))
    assert len(messages) > 600
    assert [message for message in messages if not is_one_short_line(message)] == []
