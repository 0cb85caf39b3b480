import pytest

from trainer.base.errors import Malformed
from trainer.engine.cards import parse_cards, suited_faces, write_cards


def test_cards_may_be_written_in_several_ways():
    assert write_cards(parse_cards("10s th A♠ q♥️ 2♦,9♣")) == "TS TH AS QH 2D 9C"


def test_suits_are_shown_by_their_signs():
    assert suited_faces(parse_cards("AS TH 2D KC")) == "A♠ 10♥ 2♦ K♣"


@pytest.mark.parametrize("text", ["1S", "AX", "AXS", "A"])
def test_what_is_no_card_is_told_what_a_card_is(text):
    with pytest.raises(Malformed) as caught:
        parse_cards(text)
    assert str(caught.value) == (
        f'"{text}" is not a card. Write a rank (A, 2 to 9, T, J, Q, K) and a suit (S, H, D, C).'
    )
