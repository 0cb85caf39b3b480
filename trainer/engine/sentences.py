"""The engine's codes in words. Each function returns a clause, with no full stop."""

from collections.abc import Iterable

from trainer.engine.cards import Cards, best_total, faces, is_soft, suited_faces, write_cards
from trainer.engine.dealer import DealerCall
from trainer.engine.house import House, SplitMatch
from trainer.engine.lines import Line, Reason
from trainer.engine.money import write_odds
from trainer.engine.refusals import Refusal, Rule
from trainer.engine.side_bet import side_hand
from trainer.engine.table import Box, Table
from trainer.i18n.prose import counted, listed

_REFUSALS = {
    Rule.NO_BETS: "a round needs a bet, and so does every box that gets cards",
    Rule.NO_SUCH_BOX: "the table has {boxes}",
    Rule.BOX_TWICE: "a box can be on the table only once",
    Rule.NO_SUCH_POSITION: "there is no bet in that place",
    Rule.BOX_FULL: "a box has only {positions}",
    Rule.BET_UNDER_MINIMUM: "the table minimum is {limit}, and the bet is {found}",
    Rule.BET_OVER_MAXIMUM: "the table maximum is {limit}, and the bet is {found}",
    Rule.BOX_OVER_MAXIMUM: "the maximum for a box is {limit}, and its bets total {found}",
    Rule.BET_OFF_STEP: "bets go in steps of {limit}, and the bet is {found}",
    Rule.NOT_IN_CHIPS: "the smallest chip is {limit}, so chips cannot make {found}",
    Rule.NO_SIDE_BET: "this house has no side bet",
    Rule.SIDE_BET_UNDER_MINIMUM: "the side bet's minimum is {limit}, and this one is {found}",
    Rule.SIDE_BET_OVER_MAXIMUM: "the side bet's maximum is {limit}, and this one is {found}",
    Rule.INSURANCE_NOT_OFFERED: "insurance is {insurance}",
    Rule.INSURANCE_AFTER_EVEN_MONEY: "nobody on a box that took even money may insure",
    Rule.BET_TOO_SMALL_TO_INSURE: "half of {found} is under one chip, too little to insure",
    Rule.INSURANCE_UNDER_LEAST: "the least insurance on this bet is {limit}, and {found} is less",
    Rule.INSURANCE_OVER_MOST: "the most insurance on this bet is {limit}, and {found} is more",
    Rule.EVEN_MONEY_NOT_OFFERED: "even money is {even_money}",
    Rule.EVEN_MONEY_NEEDS_BLACKJACK: "even money is only for a blackjack",
    Rule.HAND_NEEDS_SECOND_CARD: "every hand gets a second card before anything else",
    Rule.NO_CARD_ON_21: "a hand of 21 takes no card, and {cards} is 21",
    Rule.NO_CARD_WHEN_BUST: "a bust hand takes no card, and {cards} is {total}",
    Rule.DOUBLE_GETS_ONE_CARD: "a double gets exactly one card, and the hand is {cards}",
    Rule.SPLIT_ACE_GETS_ONE_CARD: "a split ace gets one card only, and cannot double",
    Rule.DOUBLE_NEEDS_TWO_CARDS: "only two cards may double, and the hand is {cards}",
    Rule.DOUBLE_TOTAL: "{doubles} may double, and {cards} is {number}",
    Rule.NO_DOUBLE_WITH_ACE: "a hand with an ace may not double",
    Rule.NO_DOUBLE_AFTER_SPLIT: "a split hand may not double",
    Rule.SPLIT_NEEDS_PAIR: "only two cards of one {match} may split, and {cards} is no such pair",
    Rule.TOO_MANY_HANDS: "{splits}",
    Rule.NO_RESPLIT_OF_ACES: "split aces may not split again",
    Rule.SHOE_TOO_SHORT_TO_SPLIT: "the shoe could run out if one more hand were played",
    Rule.SURRENDER_NOT_OFFERED: "surrender is {surrender}",
    Rule.SURRENDER_COMES_FIRST: "only the two dealt cards may surrender, before any other move",
    Rule.NO_SURRENDER_OF_BLACKJACK: "a blackjack cannot surrender",
    Rule.HOLDER_CANNOT_SIT_OUT: "the holder decides for the box, and cannot decline its move",
    Rule.FOLLOWERS_MUST_FOLLOW: "followers must follow the holder's double or split",
    Rule.ALREADY_FOLLOWED: "a follower who joined one such move on the box joins them all",
    Rule.OUT_OF_TURN: "that is not due at this point of the round",
    Rule.BETS_CLOSED: "once a card is out, only insurance, a double or a split adds money",
    Rule.HOLDER_DECIDES: "only the holder decides for the box, and this player is a follower",
    Rule.DOUBLE_EQUALS_BET: "a double adds exactly the opening bet of {limit}, not {found}",
    Rule.CHANGE_ONLY_IN_BREAK: "cash and chips are changed only in a break between rounds",
    Rule.NO_ADVICE: "a dealer never advises how much to bet, or on what",
    Rule.INSPECTOR_DECIDES: "a disagreement goes to the inspector, whose decision is final",
    Rule.PEEK_ENDS_ROUND: "the peek finds the dealer's blackjack, ending the round before any move",
    Rule.HOLE_CARD_NOT_TURNED: "the hole card is always turned, so the dealer shows two or more",
    Rule.DEALER_MUST_DRAW: "the dealer must draw to {cards}, which is {total}",
    Rule.DEALER_MUST_STAND: "the dealer must stand on {cards}, which is {total}",
    Rule.DEALER_OWES_ONE_CARD: "the dealer must take one card for insurance or a waiting blackjack",
    Rule.DEALER_TAKES_NO_CARD: "the dealer takes no card after {cards}, with no hand left to beat",
    Rule.CARD_USED_TOO_OFTEN: "{card} is on the table {number} times, and the shoe has {decks}",
}

_REASONS = {
    Reason.HIGHER: "{total} beats {dealer}",
    Reason.LOWER: "{total} loses to {dealer}",
    Reason.EQUAL: "{total} pushes against {dealer}",
    Reason.DEALER_BUST: "the dealer is bust with {dealer}, so {total} wins",
    Reason.BUST: "{total} is bust, and loses at once",
    Reason.SURRENDER: "a surrender gets half of the bet back",
    Reason.EVEN_MONEY: "even money pays every bet on the box 1:1 at once",
    Reason.BLACKJACK: "a blackjack pays {odds}",
    Reason.BOTH_BLACKJACK: "a blackjack pushes against the dealer's blackjack",
    Reason.DEALER_BLACKJACK: "the dealer's blackjack beats {total} and takes the whole stake",
    Reason.DEALER_BLACKJACK_TAKES_ONE_BET: "the dealer's blackjack takes only the opening bet",
    Reason.DEALER_BLACKJACK_SPARES_HAND: (
        "the dealer's blackjack takes one opening bet, from an earlier hand, so this one pushes"
    ),
    Reason.THREE_SEVENS: "three sevens pay a bonus of {odds} on the opening bet",
    Reason.INSURANCE_WON: "the dealer has a blackjack, so insurance pays {odds}",
    Reason.INSURANCE_LOST: "the dealer has no blackjack, so insurance loses",
    Reason.SIDE_BET_WON: "{side_cards} is {side_hand}, which pays {odds}",
    Reason.SIDE_BET_LOST: "{side_cards} makes no winning hand",
}

_DEALER_CALLS = {
    DealerCall.DRAW_UNDER_17: "the dealer draws to 16 or less while a hand is in play",
    DealerCall.DRAW_SOFT_17: "in this house the dealer draws to a soft 17",
    DealerCall.DRAW_FOR_INSURANCE: (
        "no hand is left to beat, but insurance is out, so the dealer takes one card"
    ),
    DealerCall.DRAW_FOR_BLACKJACK: (
        "no hand is left to beat, but a blackjack is waiting, so the dealer takes one card"
    ),
    DealerCall.STAND_ON_TOTAL: "the dealer stands on {stands_on}",
    DealerCall.STAND_NOTHING_LEFT: (
        "no hand is left to beat and no stake waits on another card, so the dealer takes none"
    ),
}

_ORDINALS = ("first", "second", "third", "fourth")
_UP_CARD_NAMES = {"A": "an ace", "T": "a ten-value card", "8": "an 8"}


def refusal_clause(house: House, refusal: Refusal) -> str:
    cards = refusal.cards
    return _REFUSALS[refusal.rule].format(
        found=house.money(refusal.found),
        limit=house.money(refusal.limit),
        number=refusal.found,
        cards=faces(cards),
        card=write_cards(cards),
        total=total_words(cards),
        boxes=counted(house.boxes.count, "box", "boxes"),
        positions=counted(house.boxes.positions, "position"),
        decks=counted(house.decks, "deck"),
        insurance=_offered(house.insurance_against, cards),
        even_money=_offered(house.blackjack.even_money_against, cards),
        surrender=_offered(house.surrender_against, cards),
        doubles=f"only {totals_words(house.double.totals)}" if house.double.totals else "no total",
        match="rank" if house.split.match is SplitMatch.RANK else "value",
        splits=split_limit_clause(house.split.max_hands),
    )


def line_clause(table: Table, line: Line) -> str:
    box = table.box(line.place.box)
    side_cards = (*box.dealt_cards, table.up_card)
    made = (side_hand(side_cards) or "").replace("-", " ")
    return _REASONS[line.reason].format(
        total=box.hand(line.place.hand or 1).total(table.house),
        dealer=best_total(table.dealer),
        odds=write_odds(line.odds) if line.odds else "",
        side_cards=suited_faces(side_cards),
        side_hand=made if made.startswith("three") else f"a {made}",
    )


def dealer_call_clause(house: House, call: DealerCall) -> str:
    soft_too = (
        "hard 17, and on 18 or more" if house.dealer.draws_soft_17 else "17 or more, soft too"
    )
    return _DEALER_CALLS[call].format(stands_on=soft_too)


def hand_name(box: Box, number: int) -> str:
    """`hand`, or `second hand` on a split box."""
    return f"{_ORDINALS[number - 1]} hand" if box.is_split else "hand"


def which_hand(box: Box, number: int) -> str:
    """`First hand: `, to put before a request. Empty for a box with one hand."""
    return f"{hand_name(box, number).capitalize()}: " if box.is_split else ""


def total_words(cards: Cards) -> str:
    """`16` or `soft 17`."""
    return f"{'soft ' if is_soft(cards) else ''}{best_total(cards)}"


def totals_words(totals: tuple[int, ...]) -> str:
    """`9, 10 and 11`, or `2 to 11` for a longer run."""
    is_run = len(totals) > 3 and totals[-1] - totals[0] == len(totals) - 1
    return f"{totals[0]} to {totals[-1]}" if is_run else listed(totals)


def up_cards_words(kinds: Iterable[str]) -> str:
    return listed((_UP_CARD_NAMES.get(kind, f"a {kind}") for kind in kinds), "or")


def split_limit_clause(max_hands: int) -> str:
    if max_hands > 2:
        return f"a box may split into {max_hands} hands at most"
    return "a box may split only once" if max_hands == 2 else "this house allows no split"


def _offered(against: tuple[str, ...], shown: Cards) -> str:
    if not against:
        return "not offered in this house"
    return (
        f"offered only against {up_cards_words(against)}, "
        f"and the dealer shows {up_cards_words(card.kind for card in shown)}"
    )
