"""The engine's codes as whole sentences and labels."""

from collections.abc import Iterable

from trainer.engine.cards import (
    DECK,
    TWENTY_ONE,
    Cards,
    best_total,
    faces,
    is_soft,
    suited_faces,
    write_cards,
)
from trainer.engine.dealer import DealerCall
from trainer.engine.house import House
from trainer.engine.lines import Line, Reason
from trainer.engine.messages import (
    DEALER_CALLS,
    EVEN_MONEY_OFFERS,
    HAND_LABELS,
    INSURANCE_OFFERS,
    PAIRS,
    REASONS,
    REFUSALS,
)
from trainer.engine.money import write_odds
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.table import Box, Table
from trainer.i18n.formats import and_list, or_list
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import labelled, quoted

_RULES_ON_A_TOTAL = (
    Rule.NO_CARD_ON_21,
    Rule.NO_CARD_WHEN_BUST,
    Rule.PLAYER_MUST_DRAW,
    Rule.DEALER_MUST_DRAW,
    Rule.DEALER_MUST_STAND,
)


def refusal_sentence(house: House, refusal: Refusal) -> str:
    """The rule, and then the fact that breaks it."""
    rule, cards = refusal.rule, refusal.cards
    if rule not in REFUSALS:
        return _refusal_by_setting(house, refusal)
    text = REFUSALS[rule](
        found=house.money(refusal.found), limit=house.money(refusal.limit), cards=faces(cards)
    )
    if len(house.side_bets) > 1 and (side := house.side_bet(refusal.side)):
        text = labelled(side.name, text)
    return f"{text} {total_sentence(cards)}" if rule in _RULES_ON_A_TOTAL else text


def _refusal_by_setting(house: House, refusal: Refusal) -> str:  # noqa: C901
    cards = faces(refusal.cards)
    match refusal.rule:
        case Rule.NO_SUCH_BOX:
            boxes = house.boxes.count
            return tr_plural(
                "The table has only {count} box.", "The table has only {count} boxes.", boxes
            )
        case Rule.BOX_FULL:
            return tr_plural(
                "A box has only {count} position.",
                "A box has only {count} positions.",
                house.boxes.positions,
            )
        case Rule.INSURANCE_NOT_OFFERED:
            return _not_offered(insurance_sentence(house), house.insurance_against, cards)
        case Rule.EVEN_MONEY_NOT_OFFERED:
            against = house.blackjack.even_money_against
            return _not_offered(even_money_sentence(house), against, cards)
        case Rule.SURRENDER_NOT_OFFERED:
            return _not_offered(surrender_sentence(house), house.surrender_against, cards)
        case Rule.DOUBLE_TOTAL:
            total = tr("The total of {cards} is {total}.", cards=cards, total=refusal.found)
            return f"{double_totals_sentence(house)} {total}"
        case Rule.NO_SUCH_SIDE_BET:
            return tr(
                "This house has no side bet {id}. Its side bets are: {ids}.",
                id=quoted(refusal.side),
                ids=and_list(quoted(each.id) for each in house.side_bets),
            )
        case Rule.HAND_NOT_DOUBLED:
            return tr("This player did not double hand {number}.", number=refusal.found)
        case Rule.SPLIT_NEEDS_PAIR:
            return PAIRS[house.split.match](cards=cards)
        case Rule.TOO_MANY_HANDS:
            return split_limit_sentence(house.split.max_hands)
        case Rule.CARD_USED_TOO_OFTEN:
            return tr_plural(
                "The shoe has only {count} deck, but {card} is on the table {times} times.",
                "The shoe has only {count} decks, but {card} is on the table {times} times.",
                house.decks,
                card=write_cards(refusal.cards),
                times=refusal.found,
            )
    raise ValueError(f"{refusal.rule} has no sentence")


def _not_offered(offer: str, against: tuple[str, ...], up_card: str) -> str:
    shown = tr("The dealer's up card is {card}.", card=up_card)
    return f"{offer} {shown}" if against else offer


def insurance_sentence(house: House) -> str:
    return INSURANCE_OFFERS[house.insurance_against]()


def even_money_sentence(house: House) -> str:
    return EVEN_MONEY_OFFERS[house.blackjack.even_money_against]()


def surrender_sentence(house: House) -> str:
    if not house.surrender_against:
        return tr("This house does not offer surrender.")
    cards = up_cards_text(house.surrender_against)
    # Translators: {cards} is a list of ranks, such as "9, 10, J, Q or K".
    return tr("Surrender is offered only against {cards}.", cards=cards)


def double_totals_sentence(house: House) -> str:
    totals = house.double.totals
    if totals is None:
        return tr("A player may double on any total.")
    if not totals:
        return tr("This house does not allow doubling.")
    if len(totals) > 3 and totals[-1] - totals[0] == len(totals) - 1:
        return tr(
            "A player may double only on a total from {lowest} to {highest}.",
            lowest=totals[0],
            highest=totals[-1],
        )
    return tr("A player may double only on a total of {totals}.", totals=or_list(totals))


def split_limit_sentence(max_hands: int) -> str:
    if max_hands == 1:
        return tr("This house does not allow splitting.")
    if max_hands == 2:
        return tr("A box may split only once.")
    return tr("A box may split into a maximum of {hands} hands.", hands=max_hands)


def line_sentence(table: Table, line: Line) -> str:
    """Why a bet wins, loses or pushes."""
    house, box = table.house, table.box(line.place.box)
    hand, odds = box.hand(line.place.hand or 1), write_odds(line.odds) if line.odds else ""
    if side := house.side_bet(line.place.side):
        deal, kind = box.deal(table.dealer), side.kind
        cards = (suited_faces if kind.has_suits else faces)(kind.cards(deal))
        lines = " + ".join(kind.outcomes[each]() for each in kind.paid_on(deal, side.pays))
        return REASONS[line.reason](cards=cards, odds=odds, hand=lines)
    if line.reason is Reason.BLACKJACK and line.odds != house.blackjack.pays:
        return tr("A suited blackjack pays {odds}.", odds=odds)
    bonus = hand.bonus(house, box.is_split)
    return REASONS[line.reason](
        total=hand.total(house),
        dealer=best_total(table.dealer),
        odds=odds,
        hand=bonus.kind.title() if bonus else "",
    )


def dealer_call_sentence(house: House, call: DealerCall) -> str:
    if call is DealerCall.STAND_ON_TOTAL and house.dealer.draws_soft_17:
        return tr("The dealer stands on hard 17, and on 18 or more.")
    return DEALER_CALLS[call]()


def total_sentence(cards: Cards) -> str:
    """`The total of A 6 is soft 17.`"""
    ranks, total = faces(cards), best_total(cards)
    if is_soft(cards) and total < TWENTY_ONE:
        return tr("The total of {cards} is soft {total}.", cards=ranks, total=total)
    return tr("The total of {cards} is {total}.", cards=ranks, total=total)


def total_label(cards: Cards) -> str:
    """`16` or `Soft 17`."""
    total = best_total(cards)
    return tr("Soft {total}", total=total) if is_soft(cards) else str(total)


def hand_label(number: int) -> str:
    """`Second hand`, on a split box."""
    return HAND_LABELS[number - 1]()


def about_hand(box: Box, number: int, text: str) -> str:
    """On a split box, puts the name of the hand before the text."""
    return labelled(hand_label(number), text) if box.is_split else text


def up_cards_text(kinds: Iterable[str]) -> str:
    """`A, 10, J, Q or K`: ranks as the cards print them, which fit a sentence in any language."""
    return or_list(dict.fromkeys(card.face for kind in kinds for card in DECK if card.kind == kind))
