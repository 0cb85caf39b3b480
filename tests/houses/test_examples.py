import pytest
from hypothesis import given

from tests.engine.staging import house
from tests.random_houses import houses, seeded
from trainer.houses.settings import BY_KEY, SETTINGS

ONLY_ONES = {"1": "#ffffff"}

# The usual bet is 20 at the two 5-to-500 tables, and 40 at the hole-card house's.
WORKED = [
    ("trilux", {}, "blackjack.pays", "€20 wins €30."),
    ("hole-card", {}, "blackjack.pays", "$40 wins $48."),
    ("trilux", {}, "chips", "wins €7.50, paid as\n1 × €5 and 1 × €2.50."),
    ("trilux", {}, "rounding", "never needs rounding"),
    ("trilux", {"chips": ONLY_ONES}, "rounding", "€7.50, which chips cannot make"),
    ("trilux", {"chips": ONLY_ONES}, "rounding", "receives €7."),
    ("trilux", {"chips": ONLY_ONES, "rounding": "up"}, "rounding", "receives €8."),
    ("trilux", {}, "dealer.blackjack_takes", "takes €60."),
    ("trilux", {"dealer": {"blackjack_takes": "one-bet"}}, "dealer.blackjack_takes", "takes €20."),
    (
        "trilux",
        {"dealer": {"blackjack_takes": "one-bet-per-hand"}},
        "dealer.blackjack_takes",
        "takes €40.",
    ),
    ("trilux", {}, "blackjack.even_money_against", "an ace: refused"),
    ("three-sevens", {}, "blackjack.even_money_against", "ten-value card: paid €20"),
    ("trilux", {}, "double.ace", "makes 21. Against the dealer's 18 it wins €40."),
    ("trilux", {"double": {"ace": "stays-one"}}, "double.ace", "11. Against the dealer's 18 it lo"),
    ("trilux", {"double": {"ace": "not-allowed"}}, "double.ace", "refused"),
    ("trilux", {}, "insurance.pays", "an ace: €10 wins €20.\nAgainst a ten-value card: no ins"),
    ("three-sevens", {}, "insurance.pays", "ten-value card: €20 wins €40."),
    ("trilux", {}, "insurance.minimum", "€2.50 to €10."),
    ("three-sevens", {}, "insurance.maximum", "€10 to €20."),
    ("three-sevens", {}, "three_sevens.pays", "a bonus of €20"),
    ("three-sevens", {"three_sevens": {"after_split": False}}, "three_sevens.after_split", "no bo"),
    (
        "trilux",
        {},
        "side_bet.pays",
        "€125.\n8♠ 8♥ 8♦ wins €75.\n7♣ 8♥ 9♠ wins €40.\n2♦ 9♦ K♦ wins €25",
    ),
    ("hole-card", {}, "surrender.against", "gets $20 back"),
    ("trilux", {}, "boxes.maximum_applies_to", "adds €5: allowed"),
    ("three-sevens", {}, "boxes.maximum_applies_to", "its bets total €505"),
    ("trilux", {}, "boxes.followers", "allowed. Their stake is then €20."),
    ("three-sevens", {}, "boxes.followers", "refused. Their stake is then €40."),
    ("trilux", {}, "dealer.draws_soft_17", "A 6 the dealer stands"),
    ("hole-card", {}, "dealer.draws_soft_17", "A 6 the dealer draws"),
    ("trilux", {}, "split.match", "K Q asks to split: allowed"),
    ("three-sevens", {}, "split.match", "K Q asks to split: refused"),
    ("three-sevens", {}, "double.totals", "5 3 asks to double: refused"),
    ("trilux", {}, "decks", "312 cards, with 24 aces"),
]


@pytest.mark.parametrize(("name", "changes", "key", "words"), WORKED)
def test_an_example_gives_the_figures_that_the_rules_give(name, changes, key, words):
    assert words in BY_KEY[key].worked_example(house(name, **changes))


@seeded(80)
@given(houses())
def test_every_setting_on_offer_but_a_name_has_an_example(any_house):
    for setting in SETTINGS:
        is_expected = setting.applies_to(any_house) and setting.name != "name"
        assert setting.worked_example(any_house).endswith(".") == is_expected
