"""How a payout is asked, what the engine answers, and why."""

from drills.common import working
from drills.common.house_rules import Statement, explanation, rules_behind, why_settled
from trainer.engine.cards import best_total, is_two_card_21
from trainer.engine.figures import grouped
from trainer.engine.lines import Due, Line, Reason
from trainer.engine.notation import read_wager_ref
from trainer.engine.sentences import hand_name
from trainer.engine.settlement import line_at
from trainer.engine.table import HOLDER, Table, Wager
from trainer.houses.rulebook import Topic
from trainer.questions.model import SETTLING_CALLS, Answer, Explanation, Framing, Situation, Working

_TOPICS = {
    Reason.SURRENDER: Topic.SURRENDER,
    Reason.EVEN_MONEY: Topic.BLACKJACK,
    Reason.BLACKJACK: Topic.BLACKJACK,
    Reason.BOTH_BLACKJACK: Topic.BLACKJACK,
    Reason.DEALER_BLACKJACK: Topic.BLACKJACK,
    Reason.DEALER_BLACKJACK_TAKES_ONE_BET: Topic.BLACKJACK,
    Reason.DEALER_BLACKJACK_SPARES_HAND: Topic.BLACKJACK,
    Reason.THREE_SEVENS: Topic.THREE_SEVENS,
    Reason.INSURANCE_WON: Topic.INSURANCE,
    Reason.INSURANCE_LOST: Topic.INSURANCE,
}


def frame(situation: Situation) -> Framing:
    place = read_wager_ref(situation.ask)
    box = situation.table.box(place.box)
    whose = "the holder's" if place.position == HOLDER else "this follower's"
    if place.wager is Wager.INSURANCE:
        prompt = f"Settle {whose} insurance."
    elif place.wager is Wager.THREE_SEVENS:
        prompt = f"Settle {whose} bonus."
    else:
        prompt = f"Settle {whose} {hand_name(box, situation.ask['hand'])}."
        if place._replace(wager=Wager.THREE_SEVENS) in situation.settled:
            prompt = f"The bonus is paid. {prompt}"
        elif box.even_money:
            prompt = f"The box takes even money. {prompt}"
        elif box.surrendered:
            prompt = f"The box surrenders. {prompt}"
        elif box.is_blackjack and situation.has_peeked:
            prompt = f"You peeked, and left your card down. {prompt}"
        elif peek_ended_round(situation.table):
            prompt = f"You peeked, and turned your card. {prompt}"
    hint = "To pay, type the winnings without the stake. Take by itself takes the whole stake."
    return Framing(prompt, hint, SETTLING_CALLS, (place,))


def peek_ended_round(table: Table) -> bool:
    return table.house.dealer.hole_card and is_two_card_21(table.dealer)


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
    if line.reason is Reason.BLACKJACK and best_total(table.dealer) == 21:
        rules.insert(1, "It beats the dealer's drawn 21.")
    elif line.reason is Reason.BLACKJACK and situation.has_peeked:
        rules.insert(1, "You have none, as the peek showed, so it is paid at once.")
    elif line.reason is Reason.DEALER_BLACKJACK and peek_ended_round(table):
        rules.append(Statement("The peek ends the round before any move.", "dealer.hole_card"))
    elif line.reason is Reason.INSURANCE_LOST and best_total(table.dealer) == 21:
        rules.append("A drawn 21 is not a blackjack.")
    elif line.clears_hand and box.is_split and _hand_total(table, line) == 21:
        rules, topic = ["21 on a split hand is never a blackjack.", *rules], Topic.SPLIT
    return explanation(table.house, rules, (*_totals(table, line), _money(table, line)), topic)


def _hand_total(table: Table, line: Line) -> int:
    return table.box(line.place.box).hand(line.place.hand or 1).total(table.house)


def _totals(table: Table, line: Line) -> list[Working]:
    box, sums = table.box(line.place.box), []
    if line.clears_hand and not (box.is_blackjack or box.surrendered):
        cards = box.hand(line.place.hand or 1).cards
        total = _hand_total(table, line)
        label = "Hand" if total == best_total(cards) else "Hand, whose doubled ace stays 1"
        sums.append(working.count(label, cards, total))
    if line.due is Due.AT_END and (line.odds is None or len(table.dealer) > 2):
        sums.append(working.count("Dealer", table.dealer, best_total(table.dealer)))
    return sums


def _money(table: Table, line: Line) -> Working:
    bet = table.box(line.place.box).bet(line.place.position).amount
    if line.reason is Reason.SURRENDER:
        back = line.stake + line.net
        taken = f"{grouped(line.stake)} − {grouped(back)} = {grouped(-line.net)}"
        rounded = f", rounded {table.house.rounding}" if 2 * back != line.stake else ""
        return Working(f"The bet less the half that goes back{rounded}", taken)
    if line.odds:
        return working.at_odds(table.house, line.stake, line.odds, line.net)
    if line.clears_hand and line.stake != bet:
        return Working("Bet and double", working.twice(bet))
    return Working("Stake", grouped(line.stake))
