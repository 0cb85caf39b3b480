from decimal import Decimal

import pytest

from tests.engine.bad_values import is_one_short_line, spoiled
from tests.engine.staging import table
from trainer.base.errors import Malformed, Refused
from trainer.engine import audit
from trainer.engine.notation import (
    read_table,
    read_wager_ref,
    write_line,
    write_table,
    write_wager_ref,
)
from trainer.engine.table import Bet, Wager, WagerRef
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


def changed(dealer="AS 8H", **box):
    return FULL_TABLE | {"dealer": dealer, "boxes": [FULL_TABLE["boxes"][0] | box]}


def fault(value, **options):
    with pytest.raises(Malformed) as caught:
        read_table(value, find_house, **options)
    return str(caught.value)


def test_a_table_is_written_as_it_is_read_with_its_boxes_in_order():
    hands = [{"cards": "8S 3H KD", "doubled": True}, {"cards": "8D 9C"}]
    bet = {"amount": "50.00", "insurance": "25.00", "side": "5.00", "declines": ["double", "split"]}
    boxes = [
        {"box": 1, "hands": hands, "bets": [bet], "even_money": True},
        {"box": 999, "hands": hands, "bets": [{"amount": "5.00"}], "surrendered": True},
    ]
    value = {"house": "trilux", "limits": ["10.00", "1000.00"], "dealer": "AS", "boxes": boxes}
    assert write_table(read_table(value | {"boxes": boxes[::-1]}, find_house), "trilux") == value


def test_a_box_that_is_given_twice_is_kept_as_given_for_the_audit_to_refuse():
    boxes = [{"box": 1, "hands": [{"cards": "TD 9C"}], "bets": [{"amount": n}]} for n in (9, 5)]
    read = read_table(FULL_TABLE | {"boxes": boxes}, find_house)
    assert [box.bet(1).amount for box in read.boxes] == [900, 500]


def test_a_plain_bet_has_no_other_wager():
    assert table("TS", "TD 9C").box(1).bet(1) == Bet(1000) == (1000, 0, (), frozenset(), ())


def test_a_table_without_limits_has_the_first_of_its_house():
    assert table("TS", "TD 9C", limits=None).limits == (5_00, 500_00)


@pytest.mark.parametrize(
    "place",
    [
        WagerRef(3, 2, Wager.HAND, 1),
        WagerRef(3, 2, Wager.SIDE, side="side"),
        WagerRef(3, 2, Wager.SIDE, side="x"),
    ],
)
def test_a_place_is_read_as_it_is_written(place):
    assert read_wager_ref(write_wager_ref(place)) == place


def test_a_hand_may_be_empty_only_before_the_deal_and_only_when_that_is_asked_for():
    undealt = changed("", hands=[{"cards": ""}, {"cards": "8S"}])
    now = read_table(undealt, find_house, may_be_undealt=True)
    assert (now.dealer, [len(hand.cards) for hand in now.box(3).hands]) == ((), [0, 1])
    assert fault(undealt) == "dealer: Text is needed here. The value is empty."
    assert fault(undealt | {"dealer": "AS"}, may_be_undealt=True) == (
        "Box 3: Hand 1: cards: Text is needed here. The value is empty."
    )


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (changed(","), 'dealer: Write cards such as "TS 8H". Found: ",".'),
        (changed("2S " * 67), "dealer: The text has 201 characters. The maximum is 200."),
        (
            changed(box=0),
            'Item 1 of "boxes": box: The value must be a whole number from 1 to 999. Found: 0.',
        ),
        (changed(bets=[]), "Box 3: bets: The list needs at least 1 item."),
    ],
)
def test_a_value_out_of_bounds_is_refused_with_the_bounds(value, message):
    assert fault(value) == message


def test_a_line_as_json():
    finished = table("TS 8H", "8S 3H KDx2", bets=[{"amount": 50}])
    assert [write_line(finished, line) for line in audit.settle(finished)] == [
        {"box": 1, "position": 1, "wager": "hand", "hand": 1}
        | {"stake": "100.00", "net": "100.00", "why": "The player's 21 beats the dealer's 18."}
    ]


@pytest.mark.parametrize(
    ("details", "message"),
    [
        ({"house": "trilax"}, 'There is no house "trilax". Did you mean "trilux".'),
        ({"house": 7}, "house: A name, a file or settings are needed"),
        ({"limits": [500, 5]}, "limits: The minimum .500. is more than the maximum .5."),
        ({"hands": [{"cards": "1S 9C"}]}, 'Box 1: Hand 1: cards: "1S" is not a card'),
        (
            {"bets": [{"amont": 5}]},
            'Box 1: Position 1: "amont" is not a known key. Did you mean "amount".',
        ),
        ({"bets": [{}]}, 'Box 1: Position 1: The key "amount" is missing'),
        (
            {"bets": [{"amount": float("nan")}]},
            "Box 1: Position 1: amount: nan is not an amount of zero or more",
        ),
        ({"bets": [{"amount": Decimal("1e999999999")}]}, "amount: .* is too large"),
        (
            {"bets": [{"amount": 5.001}]},
            "Box 1: Position 1: amount: The amount 5.001 has more than two decimals",
        ),
        (
            {"bets": [{"amount": 5, "declines": ["hit"]}]},
            'Box 1: Position 1: declines: The value must be "double" or "split"',
        ),
        ({"even_money": "yes"}, "Box 1: even_money: The value must be true or false"),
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
