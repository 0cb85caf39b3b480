import json

import pytest
from hypothesis import given

from tests.engine.bad_values import is_one_short_line, spoiled
from tests.engine.staging import house
from tests.random_houses import houses, seeded
from trainer.base.errors import Malformed
from trainer.houses.catalogue import built_in_houses, find_house, house_reference
from trainer.houses.notation import read_house, write_house
from trainer.houses.settings import SETTINGS


def test_the_built_in_houses_go_by_their_names():
    references = [house_reference(each) for each in built_in_houses().values()]
    assert references == ["trilux", "hole-card", "three-sevens", "harbour-lights", "red-canyon"]


@seeded(60)
@given(houses())
def test_a_house_survives_the_trip_through_json_and_every_setting_has_a_sentence(original):
    copy = read_house(json.loads(json.dumps(write_house(original))))
    assert {original} == {copy}
    assert all(each.sentence(copy).endswith(".") for each in SETTINGS if each.applies_to(copy))


def test_sections_merge_key_by_key_and_other_values_are_replaced_whole():
    changed = house(
        "three-sevens", chips={"1": "#ffffff"}, insurance={"pays": {"T": "10:1"}}, limits=[[2, 20]]
    )
    assert [chip.value for chip in changed.chips] == [100]
    assert changed.limits == ((200, 2000),)
    assert changed.insurance == ({"T": 10}, "half-bet", "bet", "at-end")


def test_false_removes_a_section():
    assert house(side_bet=False).side_bets == ()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"decks": 9}, "house: decks: The value must be a whole number from 1 to 8. Found: 9"),
        ({"deks": 4}, 'house: "deks" is not a setting. Did you mean "decks".'),
        ({"split": {"match": "suit"}}, 'house: split.match: The value must be "value" or "rank"'),
        ({"blackjack": {"pays": "1.5:1"}}, "blackjack.pays: .* two whole numbers"),
        (
            {"insurance": {"pays": {"9": "2:1"}}},
            'house: insurance.pays: The value must be "A" or "T"',
        ),
        (
            {"side_bet": {"pays": {"flush": "5:1"}}},
            'house: side_bet: pays: The key "straight-flush" is missing',
        ),
        (
            {"three_sevens": {"after_split": True}},
            "house: This setting is missing: three_sevens.pays",
        ),
        ({"dealer": False}, "house: dealer: A section of settings is needed"),
        ({"bet_step": 0.75}, "bet_step: 0.75 is not a multiple of the smallest chip"),
        (
            {"bet_step": 2},
            "house: limits: 5 is not a multiple of the bet step, 2. "
            "limits: 25 is not a multiple of the bet step, 2",
        ),
        ({"chips": {"1": "#ffffff", "2.50": "#000000"}}, "chips: 2.50 is not a multiple"),
        (
            {"decks": 0, "rounding": "near"},
            "house: decks: The value must be a whole number from 1 to 8. Found: 0. "
            'rounding: The value must be "down" or "up"',
        ),
        ({"extends": 5}, "house: extends: The name or the file of a house is needed. Found: 5"),
        ({"extends": "trilax"}, 'house: extends: There is no house "trilax"'),
    ],
)
def test_a_fault_is_named_with_its_setting(changes, message):
    with pytest.raises(Malformed, match=message):
        house(**changes)


def test_a_wrong_value_in_any_slot_is_refused_in_one_line():
    every_section = house(
        three_sevens={"pays": "1:1", "after_split": True},
        surrender={"against": ["A"]},
        blackjack={"even_money_against": ["A"]},
        chips={"1": "#ffffff"},
    )
    messages = []
    for settings in spoiled(write_house(every_section)):
        try:
            find_house(settings)
        except Malformed as error:
            messages.append(str(error))
    assert len(messages) > 1000
    assert [message for message in messages if not is_one_short_line(message)] == []
