import json
from decimal import Decimal
from fractions import Fraction

import pytest

from tests.engine.staging import house
from trainer.base.errors import Malformed
from trainer.engine.chips import as_chips
from trainer.engine.money import (
    in_currency,
    parse_amount,
    read_amount,
    read_odds,
    symbol,
    write_amount,
)

SIGNS = {"EUR": "€", "USD": "$", "GBP": "£", "JPY": "¥", "KRW": "₩", "INR": "₹", "PHP": "₱"}


@pytest.mark.parametrize("text", ["37,5", "37.50", " 37.5 ", "€37.50", "37,50 €", "037.5"])
def test_an_amount_is_read_with_either_decimal_mark(text):
    assert parse_amount(text) == 3750


@pytest.mark.parametrize("text", ["1,500", "1.500", "3.333", "1,500.00", "1 500"])
def test_what_may_be_a_thousands_mark_is_never_guessed(text):
    with pytest.raises(
        Malformed, match="Use no thousands separator, and no more than two decimals"
    ):
        parse_amount(text)


@pytest.mark.parametrize("text", ["", " ", ".", "€", "-5", "1e3", "1_0", "5..", "nan", "²", "3\n7"])
def test_anything_else_gets_an_example(text):
    with pytest.raises(Malformed, match="an amount, such as"):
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
    ("value", "cents"), [(0, 0), ("0.01", 1), ("5.", 500), (10**12, 10**14), (str(10**12), 10**14)]
)
def test_an_amount_runs_from_nothing_to_a_million_million(value, cents):
    assert read_amount(value) == cents


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ("X5", '"X5" is not an amount, such as 35 or 52.50.'),
        (True, "true is not an amount, such as 35 or 52.50."),
        ([5], "[…] is not an amount, such as 35 or 52.50."),
        (
            "1,500",
            'The amount "1,500" is not clear. '
            "Use no thousands separator, and no more than two decimals.",
        ),
        (-0.01, "-0.01 is not an amount of zero or more."),
        (5.001, "The amount 5.001 has more than two decimals."),
        (10**12 + 1, "The amount 1000000000001 is too large."),
        ("1000000000000.01", 'The amount "1000000000000.01" is too large.'),
        ("9" * 30, f'The amount "{"9" * 30}" is too large.'),
        ("9" * 31, f'"{"9" * 31}" is too long for an amount.'),
    ],
)
def test_a_refused_amount_is_quoted_with_the_reason(value, message):
    with pytest.raises(Malformed) as caught:
        read_amount(value)
    assert str(caught.value) == message


@pytest.mark.parametrize(("currency", "sign"), SIGNS.items())
def test_a_currency_is_written_and_read_by_its_sign(currency, sign):
    assert (symbol(currency), in_currency(500, currency)) == (sign, f"{sign}5")
    assert parse_amount(f"{sign} 5") == 500


@pytest.mark.parametrize(
    ("cents", "written"),
    [
        (0, "CHF 0"),
        (99_999_50, "CHF 99999.50"),
        (100_000_00, "CHF 100 000"),
        (-1_234_567_50, "−CHF 1 234 567.50"),
    ],
)
def test_other_currencies_go_by_their_code_and_six_figures_are_grouped(cents, written):
    assert symbol("CHF") == "CHF"
    assert in_currency(cents, "CHF") == written.replace(" ", "\N{NO-BREAK SPACE}")


@pytest.mark.parametrize("text", ["3:2", " 3 to 2 ", "6:4"])
def test_odds_are_two_whole_numbers(text):
    assert read_odds(text) == Fraction(3, 2)


@pytest.mark.parametrize("value", ["0:2", "3:0", "1.5:1", 1.5])
def test_other_odds_get_an_example(value):
    with pytest.raises(Malformed) as caught:
        read_odds(value)
    assert (
        str(caught.value)
        == f"{json.dumps(value)} is not valid as odds. Use two whole numbers, such as 3:2."
    )


@pytest.mark.parametrize(
    ("amount", "cut"),
    [(300, [(100, 3)]), (3750, [(2500, 1), (500, 2), (250, 1)]), (150, [(100, 1), (50, 1)])],
)
def test_chips_are_cut_as_a_dealer_would(amount, cut):
    assert [(chip.value, count) for chip, count in as_chips(house(), amount)] == cut
