import pytest
from hypothesis import given

from tests.engine.staging import house
from tests.random_houses import houses, seeded
from trainer.houses.settings import setting_named, settings_in

ONLY_ONES = {"1": "#ffffff"}

# The usual bet is 20 at the two 5-to-500 tables, and 40 at the hole-card house's.
WORKED = [
    ("trilux", {}, "blackjack.pays", "A player bets €20 and has a blackjack. The player wins €30"),
    (
        "hole-card",
        {},
        "blackjack.pays",
        "A player bets $40 and has a blackjack. The player wins $48",
    ),
    ("trilux", {}, "chips", "The player wins €7.50. Pay with 1 × €5 and 1 × €2.50"),
    ("trilux", {}, "rounding", "never needs rounding"),
    (
        "trilux",
        {"chips": ONLY_ONES},
        "rounding",
        "A blackjack on a bet of €5 wins €7.50. The chips cannot make that amount",
    ),
    ("trilux", {"chips": ONLY_ONES}, "rounding", "The player gets €7"),
    ("trilux", {"chips": ONLY_ONES, "rounding": "up"}, "rounding", "The player gets €8"),
    ("trilux", {}, "dealer.blackjack_takes", "takes €60."),
    ("trilux", {"dealer": {"blackjack_takes": "one-bet"}}, "dealer.blackjack_takes", "takes €20."),
    (
        "trilux",
        {"dealer": {"blackjack_takes": "one-bet-per-hand"}},
        "dealer.blackjack_takes",
        "takes €40.",
    ),
    ("trilux", {}, "blackjack.even_money_against", "up card is A. This is not allowed"),
    (
        "three-sevens",
        {},
        "blackjack.even_money_against",
        "up card is 10. The player wins €20",
    ),
    (
        "trilux",
        {},
        "double.ace",
        "The next card is 2, and the total is 21. The dealer has 18. The player wins €40",
    ),
    (
        "trilux",
        {"double": {"ace": "stays-one"}},
        "double.ace",
        "The next card is 2, and the total is 11. The dealer has 18. The player loses €40",
    ),
    ("trilux", {"double": {"ace": "not-allowed"}}, "double.ace", "not allowed"),
    (
        "trilux",
        {},
        "insurance.pays",
        "A. Insurance of €10 wins €20.\nThe dealer's up card is 10. Insurance is not offered",
    ),
    ("three-sevens", {}, "insurance.pays", "10. Insurance of €20 wins €40"),
    ("trilux", {}, "insurance.minimum", "€2.50 to €10."),
    ("three-sevens", {}, "insurance.maximum", "€10 to €20."),
    ("three-sevens", {}, "three_sevens.pays", "A player bets €20. The bonus is €20"),
    (
        "trilux",
        {},
        "side_bet.pays",
        "€125.\nThree of a kind: The player wins €75.\nStraight: The player wins €40.\nFlush: The "
        "player wins €25",
    ),
    ("hole-card", {}, "surrender.against", "gets $20 back"),
    ("trilux", {}, "boxes.maximum_applies_to", "A follower adds €5. This is allowed"),
    ("three-sevens", {}, "boxes.maximum_applies_to", "The bets on this box total €505"),
    ("trilux", {}, "boxes.followers", "This is allowed. The follower's bet is then €20"),
    ("three-sevens", {}, "boxes.followers", "not allowed. The follower's bet is then €40"),
    ("trilux", {}, "dealer.draws_soft_17", "With A 6, the dealer stands"),
    ("hole-card", {}, "dealer.draws_soft_17", "With A 6, the dealer draws"),
    ("trilux", {}, "split.match", "A player with K Q asks to split. This is allowed"),
    ("three-sevens", {}, "split.match", "A player with K Q asks to split. This is not allowed"),
    ("three-sevens", {}, "double.totals", "A player with 5 3 asks to double. This is not allowed"),
    ("trilux", {}, "decks", "312 cards, with 24 aces"),
]


@pytest.mark.parametrize(("name", "changes", "key", "words"), WORKED)
def test_an_example_gives_the_figures_that_the_rules_give(name, changes, key, words):
    changed = house(name, **changes)
    assert words in setting_named(changed, key).worked_example(changed)


@seeded(80)
@given(houses())
def test_a_setting_has_an_example_unless_its_sentence_says_everything(any_house):
    says_everything = ("name", "lost", "ends", "after_double")
    for setting in settings_in(any_house):
        is_bonus_flag = setting.find is not None and setting.name == "after_split"
        is_expected = not (setting.name in says_everything or is_bonus_flag)
        assert setting.worked_example(any_house).endswith(".") == is_expected
