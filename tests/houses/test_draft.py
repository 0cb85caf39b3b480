from dataclasses import replace

import pytest

from drills.registry import DRILLS
from tests.engine.staging import house
from trainer.base.errors import Malformed
from trainer.houses.confirmation import agenda
from trainer.houses.draft import Draft
from trainer.houses.notation import read_house, write_house
from trainer.questions.model import procedures

TRILUX = house("trilux")


def test_an_untouched_draft_is_the_same_house_with_nothing_left_to_confirm():
    assert Draft(TRILUX).house() == replace(TRILUX, to_confirm=())


def test_another_spelling_of_a_value_is_no_change():
    draft = Draft(TRILUX)
    draft.enter("blackjack.pays", "6 to 4")
    draft.enter("currency", "usd")
    assert (draft.is_changed("blackjack.pays"), draft.is_changed("currency")) == (False, True)


@pytest.mark.parametrize(
    ("key", "entered", "cause"),
    [
        ("bet_step", "", "Type an amount, such as 35 or 52.50"),
        ("limits", [["50", "5"]], "The minimum (50) is more than the maximum (5)"),
        ("chips", [("5", "#ffffff"), ("5", "#000000")], "Two chips have the same value."),
        ("bet_step", "2", "Table limits: 5 is not a multiple of the bet step, 2."),
    ],
)
def test_a_fault_has_a_cause_and_yields_no_house(key, entered, cause):
    draft = Draft(TRILUX)
    draft.enter(key, entered)
    assert cause in draft.faults()[key]
    with pytest.raises(Malformed):
        draft.house()


def test_a_fault_in_a_section_counts_only_while_it_is_offered():
    draft = Draft(TRILUX)
    draft.enter("side_bet.name", "")
    draft.offer("side_bet", False)
    assert draft.house().side_bets == ()
    draft.offer("side_bet", True)
    assert list(draft.faults()) == ["side_bet.name"]


OFFERS = ("insurance", "three_sevens", "side_bet", "surrender")


@pytest.mark.parametrize("section", OFFERS)
def test_a_section_that_is_taken_up_starts_valid(section):
    draft = Draft(house("trilux", **dict.fromkeys(OFFERS, False)))
    draft.offer(section, True)
    assert section in write_house(read_house(write_house(draft.house())))


def test_payouts_come_first_and_a_section_follows_its_switch():
    listed = agenda(Draft(TRILUX), ["decks", "side_bet", "rounding", "surrender.against"])
    assert listed.others == ("decks",)
    assert listed.payouts == (
        *("rounding", "surrender", "surrender.against"),
        *("side_bet", "side_bet.name", "side_bet.limits", "side_bet.pays"),
    )


def test_the_points_of_procedure_are_those_that_the_house_offers():
    assert [each.name for each in procedures(DRILLS, TRILUX)] == ["nothing-left", "one-card"]
    assert [each.name for each in procedures(DRILLS, house("hole-card"))] == ["nothing-left"]


@pytest.mark.parametrize("removed", [4, 5, 6])
def test_chips_too_large_for_the_bets_are_a_fault_and_the_procedures_still_show(removed):
    draft = Draft(house("three-sevens"))
    draft.enter("chips", list(draft.written("chips").items())[removed:])
    assert "These chips cannot make these bets" in draft.faults()["chips"]
    assert procedures(DRILLS, draft.preview())
