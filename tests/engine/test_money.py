from decimal import Decimal

import pytest

from tests.engine.staging import house
from trainer.engine.chips import as_chips
from trainer.engine.money import in_currency, parse_amount, read_amount, write_amount
from trainer.errors import Malformed


@pytest.mark.parametrize("text", ["37,5", "37.50", " 37.5 ", "€37.50", "37,50 €", "037.5"])
def test_an_amount_is_read_with_either_decimal_mark(text):
    assert parse_amount(text) == 3750


@pytest.mark.parametrize("text", ["1,500", "1.500", "3.333", "1,500.00", "1 500"])
def test_what_may_be_a_thousands_mark_is_never_guessed(text):
    with pytest.raises(Malformed, match="no thousands mark, and two decimals at most"):
        parse_amount(text)


@pytest.mark.parametrize("text", ["", " ", ".", "€", "-5", "1e3", "1_0", "5..", "nan", "²", "3\n7"])
def test_anything_else_gets_an_example(text):
    with pytest.raises(Malformed, match="not an amount such as"):
        parse_amount(text)


@pytest.mark.parametrize(
    ("value", "cents"), [(0.29, 29), (1.1, 110), (35, 3500), (Decimal("1.500"), 150), (".5", 50)]
)
def test_numbers_become_exact_cents(value, cents):
    assert read_amount(value) == cents


def test_amounts_are_written_with_their_sign_and_cents():
    assert [write_amount(cents) for cents in (0, -50, 5250)] == ["0.00", "-0.50", "52.50"]
    assert [in_currency(cents, "EUR") for cents in (10_000, -250)] == ["€100", "−€2.50"]


@pytest.mark.parametrize(
    ("amount", "cut"),
    [(300, [(100, 3)]), (3750, [(2500, 1), (500, 2), (250, 1)]), (150, [(100, 1), (50, 1)])],
)
def test_chips_are_cut_as_a_dealer_would(amount, cut):
    assert [(chip.value, count) for chip, count in as_chips(house(), amount)] == cut
