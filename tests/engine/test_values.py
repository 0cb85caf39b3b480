"""Houses and cards are shared and cached, so they must be frozen values."""

from dataclasses import FrozenInstanceError

import pytest

from tests.engine.staging import house
from trainer.engine.cards import DECK


@pytest.mark.parametrize(
    ("value", "field"), [(house(), "decks"), (house().boxes, "count"), (DECK[0], "rank")]
)
def test_a_value_cannot_be_changed(value, field):
    with pytest.raises(FrozenInstanceError):
        setattr(value, field, getattr(value, field))


def test_houses_with_the_same_rules_are_one_key():
    assert len({house(decks=4), house(decks=4), house(decks=5)}) == 2
