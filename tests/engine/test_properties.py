import json
from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from tests.engine.random_play import random_rounds
from tests.engine.staging import house as changed_house
from tests.random_houses import houses, seeded
from trainer.engine import audit
from trainer.engine.chips import as_chips
from trainer.engine.lines import Due, Reason
from trainer.engine.notation import read_table, write_line, write_table
from trainer.engine.round import Round, Step
from trainer.engine.settlement import line_at
from trainer.engine.shoe import Shoe
from trainer.engine.strategy import sensible_move
from trainer.engine.table import Bet
from trainer.houses.catalogue import find_house, house_reference

SEEDS = st.integers(0, 2**32)


@seeded(120)
@given(houses(), SEEDS)
def test_a_dealt_round_is_legal_and_settles_as_the_audit_does(house, seed):
    for round_ in random_rounds(house, Random(seed), 12):
        table = round_.table()
        assert Counter(round_.settled) == Counter(audit.settle(table))
        assert all(line_at(table, line.place) == line for line in round_.settled)
        assert all(table.stake(line.place) == line.stake for line in round_.settled)


@seeded(50)
@given(houses(), SEEDS)
def test_a_dealt_round_survives_the_trip_through_json(house, seed):
    for round_ in random_rounds(house, Random(seed), 6):
        text = json.dumps(write_table(round_.table(), house_reference(house)))
        assert read_table(json.loads(text), find_house) == round_.table()


@seeded(80)
@given(houses(), SEEDS)
def test_chips_can_make_every_amount_and_no_more_than_the_stake_is_lost(house, seed):
    for round_ in random_rounds(house, Random(seed), 6):
        for line in round_.settled:
            assert line.net >= -line.stake
            for amount in (line.stake, abs(line.net)):
                assert sum(chip.value * count for chip, count in as_chips(house, amount)) == amount


@seeded(40)
@given(houses(), SEEDS)
def test_lines_are_settled_in_the_order_in_which_they_fall_due(house, seed):
    for round_ in random_rounds(house, Random(seed), 12):
        moments = [line.due for line in round_.settled]
        assert moments == sorted(moments, key=list(Due).index)


@seeded(40)
@given(houses(), SEEDS)
def test_sensible_play_is_lawful_in_any_house(house, seed):
    shoe, limits = Shoe(house.decks, Random(seed)), house.limits[0]
    bets = {number: [Bet(limits.minimum)] for number in range(1, house.boxes.count + 1)}
    for _ in range(8):
        round_ = Round(house, limits, bets, shoe)
        while round_.step is not Step.OVER:
            if round_.step is Step.MOVE:
                round_.play(sensible_move(round_))
            else:
                round_.advance()
        assert Counter(round_.settled) == Counter(audit.settle(round_.table()))


def test_random_play_meets_every_reason_and_each_has_a_sentence():
    house = changed_house(
        dealer={"blackjack_takes": "one-bet", "pushes_on_22": True},
        bonuses={"five-cards": {"pays": "1:1"}},
        blackjack={"even_money_against": ["A"]},
        three_sevens={"pays": "1:1", "after_split": True},
        surrender={"against": ["T"]},
    )
    sentences = {
        line.reason: write_line(round_.table(), line)["why"]
        for round_ in random_rounds(house, Random(1), 300)
        for line in round_.settled
    }
    assert set(sentences) == set(Reason)
    assert len(set(sentences.values())) == len(Reason)
    assert not [text for text in sentences.values() if "{" in text or text != text.strip()]
