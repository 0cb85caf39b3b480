"""Bonuses and side bets in house files."""

import pytest

from trainer.base.errors import Malformed
from trainer.houses.catalogue import find_house
from trainer.houses.differences import differences
from trainer.houses.draft import Draft
from trainer.houses.notation import read_house, write_house
from trainer.houses.rulebook import rulebook
from trainer.houses.settings import LISTS

PAIRS = {"kind": "pairs", "name": "Pairs", "limits": [1, 5], "pays": {"pair": "11:1"}}


def house(base, **changes):
    return find_house({"extends": base, **changes})


def test_entries_merge_key_by_key_and_a_pay_table_is_replaced_whole():
    changed = house("red-canyon", side_bets={"bust": False, "match": {"pays": {"rank": "5:1"}}})
    [bet] = changed.side_bets
    assert (bet.name, bet.pays) == ("Twin Card", {"rank": 5})
    assert [each.key for each in differences(find_house("red-canyon"), changed)] == [
        "side_bets.bust",
        "side_bets.match.pays",
    ]


def test_both_spellings_give_one_house():
    settings = write_house(find_house("trilux"))
    long = {"side": settings.pop("side_bet") | {"kind": "three-card"}}
    assert read_house(settings | {"side_bets": long}) == find_house("trilux")
    ending = house("trilux", bonuses={"777": {"pays": "1:1", "ends": True}})
    assert read_house(write_house(ending)) == ending
    assert "three_sevens" in write_house(house("trilux", bonuses={"777": {"pays": "1:1"}}))


@pytest.mark.parametrize(
    ("base", "changes", "cause"),
    [
        ("three-sevens", {"bonuses": {"777": {"pays": "2:1"}}}, "not both"),
        ("trilux", {"side_bets": {"side": PAIRS}}, "not both"),
        ("trilux", {"side_bet": {"pays": {"flush": "5:1"}}}, "is missing"),
        ("trilux", {"side_bets": dict.fromkeys("abcd", PAIRS)}, "The maximum is 4"),
        ("trilux", {"side_bets": {"a.b": PAIRS}}, "An ID may have"),
        ("trilux", {"side_bets": {"x": PAIRS | {"kind": "poker"}}}, "side_bets.x: kind"),
        ("trilux", {"side_bets": {"x": PAIRS | {"pays": {}}}}, "at least one line"),
        ("trilux", {"side_bets": {"x": PAIRS | {"pays": {"pair": "0:1"}}}}, "not valid as odds"),
        (
            "trilux",
            {
                "side_bets": {
                    "x": PAIRS | {"kind": "thirteen", "pays": {"over": "1:1", "under": "1:1"}}
                }
            },
            "Add a second side bet",
        ),
        ("trilux", {"bonuses": {"five-cards": {"pays": "1:1", "ends": False}}}, "always ends"),
        ("trilux", {"bonuses": {"five-card": {"pays": "1:1"}}}, 'Did you mean "five-cards"'),
        ("three-sevens", {"blackjack": {"always_wins": True}}, "cannot also offer even money"),
    ],
)
def test_a_fault_names_its_cause(base, changes, cause):
    with pytest.raises(Malformed, match=cause):
        house(base, **changes)


def test_a_draft_takes_four_side_bets_with_ids_of_their_own():
    draft, listed = Draft(find_house("trilux")), LISTS["side_bets"]
    for kind in ("thirteen", "thirteen", "three-card"):
        draft.add(listed, kind)
    assert draft.kinds_to_add(listed) == []
    made = draft.house()
    assert [each.id for each in made.side_bets] == ["side", "thirteen", "thirteen-2", "three-card"]
    assert [each.pays for each in made.side_bets[1:3]] == [{"over": 1}, {"under": 1}]
    assert read_house(write_house(made)) == made


@pytest.mark.parametrize("for_less", [False, True])
def test_the_rule_sheet_lets_a_follower_double_for_less_only_where_the_house_does(for_less):
    sheet = str(rulebook(house("trilux", double={"for_less": for_less})))
    assert ("A follower who doubles adds that amount, or less." in sheet) == for_less
    assert ("who doubles or splits adds their own original bet" in sheet) != for_less
