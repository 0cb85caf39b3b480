import pytest

from drills.registry import DRILLS
from tests.engine.staging import table
from tests.support import answer, asked
from trainer.base.errors import Malformed
from trainer.questions.marking import mark, read_entry
from trainer.questions.model import Answer, Call, Difficulty, Question, Situation


def question(drill, dealer, **ask):
    situation = Situation(table(dealer, "TD 9C"), ask)
    return Question(
        DRILLS[drill], "", Difficulty.ROUND_BETS, situation, DRILLS[drill].key(situation)
    )


BLACKJACK = asked("payout", "9S", "AH KD", [35])
LOST_DOUBLE = asked("payout", "TS KH", "6D 4C 9S*", [25])
NET = asked("follow", "TS 9H", "7D 7C 7S", [50, 20], "three-sevens", decision="outcome")
INSURANCE = asked("insurance", "AS", "TD 9C", [40], limit="most")
SOFT_17, SOFT_21 = question("totals", "AS 6D"), question("totals", "AS 4D 6C")
SOFT_21_AS_RELEASED = SOFT_21._replace(key=Answer(Call.SOFT, number=21))
HARD_21 = question("totals", "TS 5D 6C")
NEXT_STEP = question("next-step", "9S", events=[])


@pytest.mark.parametrize(
    ("asked", "call", "typed", "entry"),
    [
        (BLACKJACK, Call.PAY, " 52,5 ", Answer(Call.PAY, 5250)),
        (BLACKJACK, Call.PUSH, " ", Answer(Call.PUSH)),
        (LOST_DOUBLE, Call.TAKE, "", Answer(Call.TAKE, 5000)),
        (LOST_DOUBLE, Call.TAKE, "25", Answer(Call.TAKE, 2500)),
        (SOFT_17, Call.SOFT, "7", Answer(Call.SOFT, number=17)),
        (SOFT_17, Call.TOTAL, "7/17", Answer(Call.SOFT, number=17)),
        (SOFT_17, Call.TOTAL, "17", Answer(Call.TOTAL, number=17)),
        (SOFT_21, Call.TOTAL, "21", Answer(Call.TOTAL, number=21)),
        (SOFT_21_AS_RELEASED, Call.TOTAL, "21", Answer(Call.SOFT, number=21)),
        (SOFT_21, Call.TOTAL, "11", Answer(Call.TOTAL, number=11)),
        (HARD_21, Call.TOTAL, "21", Answer(Call.TOTAL, number=21)),
        (SOFT_17, Call.TOTAL, "21", Answer(Call.TOTAL, number=21)),
        (NEXT_STEP, Call.SETTLE, "1", Answer(Call.SETTLE, number=1)),
        (NEXT_STEP, Call.SETTLE, "7", Answer(Call.SETTLE, number=7)),
    ],
)
def test_what_is_typed_and_the_call_make_an_entry(asked, call, typed, entry):
    assert read_entry(asked, call, typed) == entry


@pytest.mark.parametrize(
    ("asked", "call", "typed", "hint"),
    [
        (BLACKJACK, Call.PAY, "", "Type the amount first, then press “Pay”."),
        (NET, Call.TAKE, "", "Type the amount first, then press “Take”."),
        (BLACKJACK, Call.PAY, "0", "The amount must be more than 0."),
        (BLACKJACK, Call.PUSH, "35", "“Push” needs no amount. Press it again without an amount."),
        (SOFT_17, Call.TOO_MANY, "24", "“Bust” needs no number. Press it again without a number."),
        (SOFT_17, Call.TOTAL, "", "Type the number first, then press “Total”."),
        (
            NEXT_STEP,
            Call.SETTLE,
            "7/17",
            '"7/17" is not a whole number above 0. Type a number such as 7.',
        ),
        (
            NEXT_STEP,
            Call.SETTLE,
            "8",
            "Type a box number from 1 to 7. You give the amount in the next step.",
        ),
    ],
)
def test_an_entry_that_cannot_be_scored_gets_a_hint(asked, call, typed, hint):
    with pytest.raises(Malformed) as caught:
        read_entry(asked, call, typed)
    assert str(caught.value) == hint


@pytest.mark.parametrize(
    ("asked", "entry", "is_right", "overpaid", "settled"),
    [
        (BLACKJACK, answer("pay 52.5"), True, 0, 3500),
        (BLACKJACK, answer("pay 35"), False, -1750, 3500),
        (BLACKJACK, None, False, 0, 3500),
        (LOST_DOUBLE, answer("take 25"), False, 2500, 5000),
        (INSURANCE, answer("insure 40"), False, 0, 0),
    ],
)
def test_a_mark_counts_money_only_where_a_wager_is_settled(
    asked, entry, is_right, overpaid, settled
):
    marked = mark(asked, entry)
    assert (marked.question, marked.entry, marked.is_right) == (asked, entry, is_right)
    assert (marked.money_error, marked.money_settled) == (overpaid, settled)


def test_only_a_wrong_entry_that_a_known_slip_gives_is_named():
    assert mark(BLACKJACK, answer("pay 35")).mistake.code == "blackjack-1-to-1"
    for entry in (answer("pay 52.5"), answer("pay 51"), None):
        assert mark(BLACKJACK, entry).mistake is None
