import pytest

from tests.support import answer, asked
from trainer.base.errors import Malformed
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark, read_entry
from trainer.questions.model import Call

SEVENS = {"house": "three-sevens"}
BLACKJACK = asked("payout", "9S", "AH KD")
INSURED = asked("payout", "AS KH", "TD 9C", [{"amount": 40, "insurance": 10}], wager="insurance")
DOUBLE = asked("payout", "TS 7H", "6D 4C 9S*", [25])
NET = asked("follow", "TS 9H", "7D 7C 7S", [50, 20], decision="outcome", **SEVENS)
HOLE = {"house": "hole-card"}
SIX_TO_FIVE_ON_37 = asked("payout", "9S", "AH KD", [37], {"extends": "hole-card", "bet_step": 1})
THIRD_HAND = asked("payout", "TS 8H", "8D 9C|8S 9H|8C 3H 9D", hand=3, **HOLE)


def request(move, dealer, hands, house="hole-card"):
    return asked("requests", dealer, hands, house=house, request=move, wording=0)


@pytest.mark.parametrize(
    ("question", "entry", "code"),
    [
        (BLACKJACK, "pay 35", "blackjack-1-to-1"),
        (BLACKJACK, "pay 87.5", "included-stake"),
        (BLACKJACK, "pay 52", "dropped-half"),
        (BLACKJACK, "pay 42", "other-house"),
        (BLACKJACK, "pay 51", None),
        (BLACKJACK, "pay 52.5", None),
        (asked("payout", "9S", "AH KD", [100, 20]), "pay 150", "holders-bet"),
        (asked("payout", "TS 4H 7D", "AH KD"), "push", "blackjack-as-21"),
        (asked("payout", "TS AH", "5D 6C TS"), "push", "blackjack-as-21"),
        (asked("payout", "TS AH", "AD KC"), "pay 52.5", "missed-dealer-blackjack"),
        (asked("payout", "TS 8H", "AD KC|AS 9H", [10]), "pay 15", "split-21-as-blackjack"),
        (asked("payout", "TS 8H", "5D 6C TS", [10]), "pay 15", "drawn-21-as-blackjack"),
        (asked("payout", "JS AH", "TD 9C"), "pay 35", "missed-dealer-blackjack"),
        (asked("insurance", "AS", "TD 9C", limit="least"), "insure 17.5", "other-limit"),
        (DOUBLE, "pay 25", "forgot-double"),
        (asked("payout", "TS AH", "6D 5C 9S*", [10]), "take 10", "forgot-double"),
        (asked("payout", "TS 8H", "AD 8C"), "take 35", "ace-one-way"),
        (asked("payout", "TS 8H", "AD 5C 4S TH"), "take 35", "ace-one-way"),
        (INSURED, "pay 10", "insurance-1-to-1"),
        (INSURED, "pay 80", "insurance-on-bet"),
        (
            asked("payout", "AS", "AH KD", box={"even_money": True}, **SEVENS),
            "pay 52.5",
            "even-money-as-blackjack",
        ),
        (
            asked("payout", "TS", "TD 6C", house="hole-card", box={"surrendered": True}),
            "take 35",
            "whole-surrender",
        ),
        (asked("dealer-call", "AS 7H", "TD 8C"), "draw", "ace-one-way"),
        (asked("dealer-call", "AS 5H TD", "TD 8C"), "stand", "ace-one-way"),
        (asked("dealer-call", "AS 6H", "TD 8C"), "draw", "other-house"),
        (asked("dealer-call", "TS 6H", "TD 8C"), "stand", None),
        (asked("dealer-call", "7S", "TD 6C KS"), "draw", "drew-for-nothing"),
        (asked("dealer-call", "TS", "AD KC"), "stand", "missed-one-card"),
        (asked("dealer-call", "AS 2H 4D", "TD 8C", **HOLE), "stand", "stood-on-soft-17"),
        (asked("dealer-call", "AS 6H TD", "TD 8C", **HOLE), "draw", "drew-to-hard-17"),
        (asked("payout", "AS", "AD KC", peeked=True, **HOLE), "push", "waited-after-peek"),
        (asked("payout", "KS AH", "6D 5C", **HOLE), "push", "spared-unplayed"),
        (SIX_TO_FIVE_ON_37, "pay 44.5", "rounded-wrong-way"),
        (SIX_TO_FIVE_ON_37, "pay 44.4", "not-rounded"),
        (THIRD_HAND, "take 35", "other-split-hand"),
        (request("surrender", "TS", "8D 2C 6H"), "allow", "late-surrender"),
        (request("surrender", "TS", "TD 6C", "trilux"), "allow", "other-house"),
        (request("split", "6S", "8D 8C|8S|8H|8D"), "allow", "too-many-hands"),
        (asked("insurance", "KS", "TD 9C", limit="most", **SEVENS), "refuse", "other-house"),
        (asked("insurance", "AS", "TD 9C", limit="most"), "insure 35", "other-house"),
        (asked("insurance", "AS", "TD 9C", limit="most"), "insure 2.5", "other-limit"),
        (asked("insurance", "AS", "TD 9C", limit="most"), "insure 17", "dropped-half"),
        (asked("insurance", "AS", "TD 9C", [100, 30], limit="most"), "insure 50", "holders-bet"),
        (asked("follow", "6S", "6D 5C", [50, 15], decision="double"), "add 50", "holders-bet"),
        (
            asked("follow", "6S", "KD QC", [50, 15], decision="split", **SEVENS),
            "add 15",
            "other-house",
        ),
        (NET, "pay 20", "forgot-bonus"),
    ],
)
def test_a_known_slip_is_named(question, entry, code):
    mistake = mark(question, answer(entry)).mistake
    assert (mistake and mistake.code) == code


def test_feedback_gives_the_answer_the_rule_the_working_and_the_cost():
    said = feedback_on(mark(BLACKJACK, answer("pay 35")))
    assert said.headline == "Correct answer: Pay €52.50. Your answer: Pay €35."
    assert said.mistake == "You paid 1:1 on a blackjack."
    assert said.explanation.rule == "A blackjack pays 3:2."
    assert said.explanation.working[-1].sum == "35 + 17.50 = 52.50"
    assert said.cost == "This mistake costs the player €17.50."


@pytest.mark.parametrize(
    ("question", "sums"),
    [
        (DOUBLE, ["6 + 4 + 9 = 19", "10 + 7 = 17", "25 + 25 = 50"]),
        (asked("payout", "TS 8H", "AD AC 7S"), ["1 + 11 + 7 = 19", "10 + 8 = 18", "35"]),
        (asked("payout", "9S 5H", "AD KC", house="hole-card"), ["35 ÷ 5 × 6 = 42"]),
        (SIX_TO_FIVE_ON_37, ["37 ÷ 5 × 6 = 44.40 → 44"]),
        (INSURED, ["10 × 2 = 20"]),
        (asked("insurance", "AS", "TD 9C", limits=(25, 2000), limit="least"), ["25 ÷ 2 = 12.50"]),
        (
            asked("follow", "TS 9H", "6D 5C 7S*", [50, 20], decision="outcome"),
            ["20 + 20 = 40", "− 40"],
        ),
        (NET, ["20 + 20 = 40"]),
    ],
)
def test_the_working(question, sums):
    assert [step.sum for step in question.explanation.working] == sums


@pytest.mark.parametrize(
    ("entry", "error", "cost"),
    [
        ("pay 60", 10_00, "This mistake costs the house €10."),
        ("push", -50_00, "This mistake costs the player €50."),
        ("take 50", -100_00, "This mistake costs the player €100."),
    ],
)
def test_the_money_error_is_signed(entry, error, cost):
    marked = mark(DOUBLE, answer(entry))
    assert (marked.money_error, marked.money_settled) == (error, 50_00)
    assert feedback_on(marked).cost == cost


@pytest.mark.parametrize("typed", ["37,5", "37.50", " 37.5 ", "€37.50"])
def test_an_amount_is_read_however_it_is_typed(typed):
    assert read_entry(BLACKJACK, Call.PAY, typed) == answer("pay 37.5")


@pytest.mark.parametrize(
    ("question", "call", "typed", "hint"),
    [
        (BLACKJACK, Call.PAY, "1,500", "thousands"),
        (BLACKJACK, Call.PAY, "1.500", "thousands"),
        (BLACKJACK, Call.PAY, "3.333", "two decimals"),
        (BLACKJACK, Call.PAY, "", "Type the amount"),
        (BLACKJACK, Call.PAY, "0", "The amount must be more than 0"),
        (BLACKJACK, Call.PUSH, "35", "“Push” needs no amount"),
        (NET, Call.TAKE, "", "Type the amount"),
    ],
)
def test_an_unreadable_entry_gets_a_hint(question, call, typed, hint):
    with pytest.raises(Malformed, match=hint):
        read_entry(question, call, typed)


def test_take_alone_takes_the_whole_stake():
    assert read_entry(DOUBLE, Call.TAKE, "") == answer("take 50")
    assert read_entry(INSURED, Call.TAKE, "") == answer("take 10")


@pytest.mark.parametrize(
    ("question", "entry", "cost"),
    [
        (
            asked("dealer-call", "TS", "AD KC"),
            "stand",
            "Bets of €35 would be settled against the wrong hand",
        ),
        (
            asked("follow", "6S", "6D 5C", [50, 15], decision="sit-out", move="double"),
            "refuse",
            "€15 too much",
        ),
        (BLACKJACK, "pay 1234567", "This mistake costs the house €1\xa0234\xa0514.50"),
    ],
)
def test_every_miss_has_its_cost(question, entry, cost):
    assert cost in feedback_on(mark(question, answer(entry))).cost
