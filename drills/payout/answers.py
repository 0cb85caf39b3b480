"""How a payout is asked, what the engine answers, and why."""

from drills.common import working
from drills.common.conditions import offers_surrender
from drills.common.house_rules import Statement, explanation, rules_behind, why_settled
from drills.common.settling import settling
from trainer.engine.cards import best_total
from trainer.engine.figures import grouped
from trainer.engine.house import BlackjackTakes
from trainer.engine.lines import Due, Line, Reason
from trainer.engine.notation import read_wager_ref
from trainer.engine.sentences import about_hand
from trainer.engine.settlement import line_at
from trainer.engine.table import HOLDER, Table, Wager, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import Message, tr, tr_context
from trainer.i18n.prose import sentences
from trainer.questions.model import SETTLING_CALLS, Answer, Explanation, Framing, Situation, Working

_FOR_THE_HOLDER = {
    Wager.HAND: Message("Settle the box holder's bet."),
    Wager.INSURANCE: Message("Settle the box holder's insurance."),
    Wager.BONUS: Message("Settle the box holder's bonus."),
}
_FOR_A_FOLLOWER = {
    Wager.HAND: Message("Settle this follower's bet."),
    Wager.INSURANCE: Message("Settle this follower's insurance."),
    Wager.BONUS: Message("Settle this follower's bonus."),
}
_TOPICS = {
    Reason.SURRENDER: Topic.SURRENDER,
    Reason.EVEN_MONEY: Topic.BLACKJACK,
    Reason.BLACKJACK: Topic.BLACKJACK,
    Reason.BOTH_BLACKJACK: Topic.BLACKJACK,
    Reason.DEALER_BLACKJACK: Topic.BLACKJACK,
    Reason.DEALER_BLACKJACK_TAKES_ONE_BET: Topic.BLACKJACK,
    Reason.DEALER_BLACKJACK_SPARES_HAND: Topic.BLACKJACK,
    Reason.BONUS: Topic.BONUSES,
    Reason.BONUS_ENDS_HAND: Topic.BONUSES,
    Reason.DEALER_22: Topic.DEALER,
    Reason.INSURANCE_WON: Topic.INSURANCE,
    Reason.INSURANCE_LOST: Topic.INSURANCE,
}


def frame(situation: Situation) -> Framing:
    place, house = read_wager_ref(situation.ask), situation.house
    prompts = _FOR_THE_HOLDER if place.position == HOLDER else _FOR_A_FOLLOWER
    prompt = prompts[Wager.BONUS if place.wager.is_bonus else place.wager]()
    if place.wager is Wager.HAND:
        prompt = about_hand(situation.box, situation.ask["hand"], prompt)
        prompt = f"{_what_happened(situation, place)} {prompt}".strip()
    elif place.wager is Wager.INSURANCE and situation.has_peeked:
        prompt = sentences(tr("You peeked and left your hole card face down."), prompt)
    elif place.wager.is_bonus:
        prompt = about_hand(situation.box, situation.ask["hand"], prompt)
    # This goes by the house, since going by the question would give the answer away.
    may_take_part = (
        offers_surrender(house) or house.dealer.blackjack_takes is not BlackjackTakes.ALL
    )
    return settling(prompt, SETTLING_CALLS, place, may_take_part=may_take_part)


def _what_happened(situation: Situation, place: WagerRef) -> str:
    box = situation.box
    if place.has_bonus_in(situation.settled):
        return tr("The bonus is already paid.")
    if box.even_money:
        return tr("The box takes even money.")
    if box.surrendered:
        return tr("The box surrenders.")
    if box.is_blackjack and situation.has_peeked:
        return tr("You peeked and left your hole card face down.")
    if situation.table.peek_ended_round:
        return tr("You peeked and turned over your hole card.")
    return ""


def asked_line(situation: Situation) -> Line:
    line = line_at(situation.table, read_wager_ref(situation.ask))
    assert line
    return line


def key(situation: Situation) -> Answer | None:
    line = line_at(situation.table, read_wager_ref(situation.ask))
    return Answer.settling(line.net) if line else None


def explain(situation: Situation) -> Explanation:
    table, line = situation.table, asked_line(situation)
    box = table.box(line.place.box)
    rules: list[str | Statement] = [why_settled(table, line), *rules_behind(table, line)]
    topic = _TOPICS.get(line.reason, Topic.HANDS)
    has_drawn_21 = len(table.dealer) > 2 and best_total(table.dealer) == 21
    if line.reason is Reason.BLACKJACK and has_drawn_21:
        rules.insert(1, tr("A blackjack beats a 21 with three or more cards."))
    elif line.reason is Reason.BLACKJACK and situation.has_peeked:
        rules.insert(1, tr("The peek showed that you have no blackjack, so pay immediately."))
    elif line.reason is Reason.DEALER_BLACKJACK and table.peek_ended_round:
        rules.append(Statement(tr("The round ends before any box plays."), "dealer.hole_card"))
    elif line.reason is Reason.INSURANCE_LOST and has_drawn_21:
        rules.append(tr("21 with three or more cards is not a blackjack."))
    elif (
        line.due is Due.AT_END
        and line.clears_hand
        and box.is_split
        and _hand_total(table, line) == 21
    ):
        rules, topic = [tr("21 on a split hand is never a blackjack."), *rules], Topic.SPLIT
    return explanation(table.house, rules, (*_totals(table, line), _money(table, line)), topic)


def _hand_total(table: Table, line: Line) -> int:
    return table.box(line.place.box).hand(line.place.hand or 1).total(table.house)


def _totals(table: Table, line: Line) -> list[Working]:
    box, sums = table.box(line.place.box), []
    if line.clears_hand and not (box.is_blackjack or box.surrendered):
        cards = box.hand(line.place.hand or 1).cards
        total = _hand_total(table, line)
        label = (
            tr("Player's hand") if total == best_total(cards) else tr("Player's hand (ace as 1)")
        )
        sums.append(working.count(label, cards, total))
    if line.due is Due.AT_END and (line.odds is None or len(table.dealer) > 2):
        sums.append(working.count(tr("Dealer's hand"), table.dealer, best_total(table.dealer)))
    return sums


def _money(table: Table, line: Line) -> Working:
    bet = table.box(line.place.box).bet(line.place.position).amount
    if line.reason is Reason.SURRENDER:
        back = line.stake + line.net
        taken = f"{grouped(line.stake)} − {grouped(back)} = {grouped(-line.net)}"
        label = tr("The bet minus the returned half")
        if 2 * back != line.stake:
            label = working.rounded(label, table.house.rounding)
        return Working(label, taken)
    if line.odds:
        return working.at_odds(table.house, line.stake, line.odds, line.net)
    if line.clears_hand and line.stake != bet:
        return Working(tr("Bet and double"), working.with_double(bet, line.stake))
    label = tr("Insurance") if line.place.wager is Wager.INSURANCE else tr_context("noun", "Bet")
    return Working(label, grouped(line.stake))
