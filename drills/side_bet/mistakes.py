"""The known ways to get a side bet wrong."""

from collections.abc import Iterator
from fractions import Fraction

from drills.common import mistakes as shared
from drills.side_bet.answers import asked_bet, asked_deal, asked_line, key
from trainer.engine.side_bets.registry import SIDE_BET_KINDS
from trainer.i18n.messages import Message
from trainer.questions.model import Answer, Call, Mistake, Situation, Slip

MISREADINGS = {
    each.code: Mistake(each.code, each.title, each.sentence)
    for kind in SIDE_BET_KINDS.values()
    for each in kind.misreadings
}
MISSED_HAND = Mistake(
    "side-missed-hand", Message("Took a winning side bet"), Message("You took a winning side bet.")
)
WRONG_ODDS = Mistake(
    "side-wrong-odds",
    Message("Paid the wrong line of the pay table"),
    Message("You paid the odds of a different line of the pay table."),
)
AT_EVENS = Mistake(
    "side-1-to-1", Message("Paid a side bet 1:1"), Message("You paid the side bet 1:1.")
)
ON_MAIN_BET = Mistake(
    "side-on-main-bet",
    Message("Used the main bet for the side bet"),
    Message("You used the amount of the main bet, not the side bet."),
)
PAID_A_LOSER = Mistake(
    "side-paid-loser", Message("Paid a losing side bet"), Message("You paid a side bet that loses.")
)
OTHER_BET = Mistake(
    "side-other-bet",
    Message("Used another side bet's pay table"),
    Message("You used the pay table of another side bet."),
)


def slips(situation: Situation) -> Iterator[Slip]:
    house, line = situation.house, asked_line(situation)
    bet, deal = asked_bet(situation), asked_deal(situation)
    assert line
    main_bet = situation.box.bet(line.place.position).amount

    def at(odds: Fraction) -> Answer:
        return Answer.settling(house.payout(line.stake, odds) if odds else -line.stake)

    for each in bet.kind.misreadings:
        if (seen := each.sees(deal)) is not None:
            lines = bet.kind.first_listed([seen], bet.pays)
            yield Slip(MISREADINGS[each.code], at(bet.odds_of(lines)))
    for odds in bet.pays.values():
        yield Slip(WRONG_ODDS if line.odds else PAID_A_LOSER, at(odds))
    if not line.odds:
        yield Slip(ON_MAIN_BET, Answer(Call.TAKE, main_bet))
        return
    yield Slip(MISSED_HAND, Answer(Call.TAKE, line.stake))
    yield Slip(shared.INCLUDED_STAKE, Answer(Call.PAY, line.net + line.stake))
    yield Slip(AT_EVENS, Answer(Call.PAY, line.stake))
    yield Slip(ON_MAIN_BET, Answer(Call.PAY, house.payout(main_bet, line.odds)))
    for other in house.side_bets:
        if other is not bet:
            yield from (Slip(OTHER_BET, at(odds)) for odds in other.pays.values())
    yield from shared.by_other_houses(key, situation)
