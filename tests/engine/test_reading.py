"""The checks on values from JSON or TOML, at their bounds and in their own words."""

from decimal import Decimal
from functools import partial

import pytest

from trainer.base.errors import Malformed
from trainer.engine import reading

KEYS = partial(reading.read_keys, required=("box",), optional=("hands", "bets"))
TWO_OR_THREE = partial(reading.read_list, least=2, most=3)
SHORT_TEXT = partial(reading.read_text, longest=3)
ONE_TO_EIGHT = partial(reading.read_whole, least=1, most=8)
UP_OR_DOWN = partial(reading.read_one_of, options=("up", "down"))


@pytest.mark.parametrize(
    ("read", "value", "expected"),
    [
        (KEYS, {"box": 1, "bets": 2}, {"box": 1, "bets": 2}),
        (reading.read_list, [], []),
        (reading.read_list, [0] * 100, [0] * 100),
        (TWO_OR_THREE, [1, 2], [1, 2]),
        (SHORT_TEXT, " ab", "ab"),
        (ONE_TO_EIGHT, 1, 1),
        (ONE_TO_EIGHT, Decimal("8.0"), 8),
        (reading.read_limits, [5, 5], (500, 500)),
    ],
)
def test_a_value_on_a_bound_is_taken(read, value, expected):
    assert read(value) == expected


@pytest.mark.parametrize(
    ("read", "value", "message"),
    [
        (KEYS, 7, "The value must be a set of keys with values. Found: 7."),
        (KEYS, {}, 'The key "box" is missing.'),
        (KEYS, {"bet": 1}, '"bet" is not a known key. Did you mean "bets"?'),
        (KEYS, {"zzz": 1}, '"zzz" is not a known key. Known keys: box, hands and bets.'),
        (TWO_OR_THREE, "ab", 'The value must be a list. Found: "ab".'),
        (TWO_OR_THREE, [], "The list needs at least 2 items."),
        (reading.read_list, [0] * 101, "The list has 101 items. The maximum is 100."),
        (SHORT_TEXT, " ", "Text is needed here. The value is empty."),
        (SHORT_TEXT, "abcd", "The text has 4 characters. The maximum is 3."),
        (reading.read_flag, 1, "The value must be true or false. Found: 1."),
        (ONE_TO_EIGHT, 0, "The value must be a whole number from 1 to 8. Found: 0."),
        (ONE_TO_EIGHT, 9, "The value must be a whole number from 1 to 8. Found: 9."),
        (ONE_TO_EIGHT, 1.5, "The value must be a whole number from 1 to 8. Found: 1.5."),
        (ONE_TO_EIGHT, True, "The value must be a whole number from 1 to 8. Found: true."),
        (UP_OR_DOWN, "left", 'The value must be "up" or "down". Found: "left".'),
        (reading.read_limits, 5, "Write a minimum and a maximum, such as [5, 500]. Found: 5."),
        (reading.read_limits, [0, 5], "The amount must be more than 0."),
        (reading.read_limits, [6, 5], "The minimum (6) is more than the maximum (5)."),
    ],
)
def test_a_refused_value_is_told_what_was_expected(read, value, message):
    with pytest.raises(Malformed) as caught:
        read(value)
    assert str(caught.value) == message
