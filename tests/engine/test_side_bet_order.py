"""When side bets, bonuses and lost insurance fall due within a round."""

from random import Random

import pytest

from drills.staging.script import StagedShoe
from trainer.engine.cards import parse_cards
from trainer.engine.round import Round, Step
from trainer.engine.shoe import TO_DEALER
from trainer.engine.side_bets.registry import SIDE_BET_KINDS
from trainer.engine.table import Bet, Move
from trainer.houses.catalogue import find_house

KINDS = ("dealer", "pairs", "sevens", "twenty")


def story(base, dealers, cards, *moves, **changes):
    """Gives the steps and the settled wagers in order, for one box with every wager."""
    sides = {
        each: {
            "kind": each,
            "name": each,
            "limits": [1, 5],
            "pays": SIDE_BET_KINDS[each].usual_pays,
        }
        for each in KINDS
    }
    house = find_house({"extends": base, "side_bet": False, "side_bets": sides, **changes})
    scripted = {TO_DEALER: parse_cards(dealers), 1: parse_cards(cards)}
    bets = {1: [Bet(1000, sides=tuple((each, 100) for each in KINDS))]}
    round_ = Round(house, house.limits[0], bets, StagedShoe(6, scripted, Random(0), scripted))
    told, to_make = [], list(moves)
    while (step := round_.step) is not Step.OVER:
        if step is Step.MOVE:
            told.append(to_make[0])
            round_.play(Move(to_make.pop(0)))
            continue
        if step is Step.INSURANCE:
            round_.insure(1, 1, 500)
        if round_.due:
            told.append(round_.due.place.side or round_.due.place.wager.value)
        elif step not in (Step.DEAL, Step.DEALER_CALL):
            told.append(step.name.lower().replace("insurance", "offer"))
        round_.advance()
    return " ".join(told)


@pytest.mark.parametrize(
    ("table", "told"),
    [
        (("trilux", "9S 9H", "QH QH", "stand"), "pairs sevens twenty stand dealer hand"),
        (
            ("trilux", "AS 9H", "QH QH", "stand"),
            "pairs sevens offer stand dealer twenty insurance hand",
        ),
        (("trilux", "9S 9H", "7H 7D KS", "hit"), "pairs twenty hit sevens hand dealer"),
        (
            ("three-sevens", "9S 9H", "7H 7D 7S", "hit"),
            "pairs twenty hit sevens three-sevens dealer hand",
        ),
        (
            ("trilux", "9S 9H", "7H 7D TS TD", "split", "stand", "stand"),
            "pairs twenty split sevens second_card stand second_card stand dealer hand hand",
        ),
        (
            ("hole-card", "AS 9H", "QH QH", "stand"),
            "pairs sevens offer peek twenty stand turn_hole_card dealer insurance hand",
        ),
        (
            ("hole-card", "AS KH", "7H 7D"),
            "pairs twenty offer peek turn_hole_card dealer sevens insurance hand",
        ),
    ],
)
def test_the_order_of_a_round(table, told):
    assert story(*table) == told


@pytest.mark.parametrize(
    ("peeks_under", "told"),
    [
        (["A"], "offer peek insurance stand turn_hole_card dealer hand"),
        (["T"], "offer stand turn_hole_card dealer insurance hand"),
    ],
)
def test_lost_insurance_is_taken_early_only_after_a_peek(peeks_under, told):
    changes = {"insurance": {"lost": "after-peek"}, "dealer": {"peeks_under": peeks_under}}
    assert story("hole-card", "AS 9H", "TH 9D", "stand", **changes) == f"pairs sevens twenty {told}"
