"""The known ways to get a side bet wrong."""

from collections.abc import Iterator

from drills.common import mistakes as shared
from drills.side_bet.answers import asked_line, key
from drills.side_bet.classifying import SideSkill, are_ten_values, classify_by_ranks, three_cards
from trainer.engine.cards import Cards
from trainer.engine.house import SideHand
from trainer.engine.side_bet import side_hand
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

ACE_IN_THE_MIDDLE = Mistake(
    "side-ace-in-middle",
    Message("Paid K A 2 as a straight"),
    Message("You paid K A 2 as a straight."),
)
GAP = Mistake(
    "side-gap", Message("Paid K Q 10 as a straight"), Message("You paid K Q 10 as a straight.")
)
TENS_AS_THREE = Mistake(
    "side-tens-as-three",
    Message("Paid mixed tens as three of a kind"),
    Message("You paid different ten-value cards as three of a kind."),
)
SHORT_FLUSH = Mistake(
    "side-short-flush",
    Message("Paid two cards of one suit as a flush"),
    Message("You paid a flush, but only two cards have the same suit."),
)
MISSED_ACE = Mistake(
    "side-missed-ace",
    Message("Did not notice a straight with an ace"),
    Message("You did not notice that the ace makes a straight."),
)
MISSED_HAND = Mistake(
    "side-missed-hand", Message("Took a winning side bet"), Message("You took a winning side bet.")
)
WRONG_ODDS = Mistake(
    "side-wrong-odds",
    Message("Paid a side bet at the wrong odds"),
    Message("You paid the odds of a different hand."),
)
AT_EVENS = Mistake(
    "side-1-to-1", Message("Paid a side bet 1:1"), Message("You paid the side bet 1:1.")
)
ON_MAIN_BET = Mistake(
    "side-on-main-bet",
    Message("Used the main bet for the side bet"),
    Message("You used the amount of the main bet, not the side bet."),
)

_FALSE_STRAIGHTS = {SideSkill.KING_ACE_TWO: ACE_IN_THE_MIDDLE, SideSkill.KING_QUEEN_TEN: GAP}


def slips(situation: Situation) -> Iterator[Slip]:
    house, line, cards = situation.house, asked_line(situation), three_cards(situation)
    assert line
    assert house.side_bet
    for mistake, hand in _misreadings(cards):
        yield Slip(mistake, Answer(Call.PAY, house.payout(line.stake, house.side_bet.pays[hand])))
    bet = situation.table.box(line.place.box).bet(line.place.position).amount
    if not line.odds:
        yield Slip(ON_MAIN_BET, Answer(Call.TAKE, bet))
        return
    is_aces_straight = classify_by_ranks(cards) in (SideSkill.ACE_HIGH, SideSkill.ACE_LOW)
    yield Slip(MISSED_ACE if is_aces_straight else MISSED_HAND, Answer(Call.TAKE, line.stake))
    yield Slip(shared.INCLUDED_STAKE, Answer(Call.PAY, line.net + line.stake))
    yield Slip(AT_EVENS, Answer(Call.PAY, line.stake))
    yield Slip(ON_MAIN_BET, Answer(Call.PAY, house.payout(bet, line.odds)))
    yield from shared.by_other_houses(key, situation)


def _misreadings(cards: Cards) -> Iterator[tuple[Mistake, SideHand]]:
    """The hands that these cards could be taken for."""
    made, suits = side_hand(cards), len({card.suit for card in cards})
    if (kind := classify_by_ranks(cards)) in _FALSE_STRAIGHTS:
        yield _FALSE_STRAIGHTS[kind], SideHand.STRAIGHT_FLUSH if suits == 1 else SideHand.STRAIGHT
    if are_ten_values(cards) and made is not SideHand.THREE_OF_A_KIND:
        yield TENS_AS_THREE, SideHand.THREE_OF_A_KIND
    if made:
        yield from ((WRONG_ODDS, hand) for hand in SideHand if hand is not made)
    elif suits == 2:
        yield SHORT_FLUSH, SideHand.FLUSH
