"""Sentences for the settings whose values are figures or lists, not a choice among options."""

from trainer.engine.cards import UP_CARDS
from trainer.engine.house import House, Limits
from trainer.engine.money import write_odds
from trainer.engine.sentences import split_limit_clause, totals_words, up_cards_words
from trainer.i18n.prose import counted, listed, sentence


def name(house: House) -> str:
    return f"The house is called {house.name}."


def currency(house: House) -> str:
    return f"The game is played in {house.currency}."


def decks(house: House) -> str:
    return f"The shoe holds {counted(house.decks, 'deck')}."


def limits(house: House) -> str:
    return f"Table limits are {listed((_range(house, table) for table in house.limits), 'or')}."


def bet_step(house: House) -> str:
    return f"Opening bets go in steps of {house.money(house.bet_step)}."


def chips(house: House) -> str:
    return f"Chips are worth {listed(house.money(chip.value) for chip in house.chips)}."


def box_count(house: House) -> str:
    return f"The table has {counted(house.boxes.count, 'box', 'boxes')}."


def positions(house: House) -> str:
    if house.boxes.positions == 1:
        return "A box takes one bet, so there are no followers."
    return f"A box takes up to {house.boxes.positions} bets: the holder's, then the followers'."


def blackjack_pays(house: House) -> str:
    return f"A blackjack pays {write_odds(house.blackjack.pays)}."


def even_money(house: House) -> str:
    if not (against := house.blackjack.even_money_against):
        return "Even money is not offered."
    return (
        f"A blackjack may take even money against {up_cards_words(against)}. "
        "The holder chooses, and every bet on the box is paid 1:1 at once."
    )


def double_totals(house: House) -> str:
    totals = house.double.totals
    if totals is None:
        return "Any two cards may double, except 21."
    if not totals:
        return "No hand may double."
    return f"Two cards may double on {totals_words(totals)}."


def max_hands(house: House) -> str:
    return sentence(split_limit_clause(house.split.max_hands))


def insurance_pays(house: House) -> str:
    if house.insurance is None or not house.insurance.pays:
        return "Insurance is not offered."
    offers = (
        f"{write_odds(odds)} against {up_cards_words([kind])}"
        for kind, odds in house.insurance.pays.items()
    )
    return f"Insurance pays {listed(offers)}, and is offered against no other card."


def three_sevens_pays(house: House) -> str:
    if house.three_sevens is None:
        return "Three sevens earn no bonus."
    odds = write_odds(house.three_sevens.pays)
    return f"A hand of exactly 7 7 7 pays every bet on it a bonus of {odds} on the opening bet."


def side_bet_name(house: House) -> str:
    if house.side_bet is None:
        return "There is no side bet."
    return f"Any player with a bet may add the side bet, {house.side_bet.name}."


def side_bet_limits(house: House) -> str:
    assert house.side_bet
    return f"The side bet takes {_range(house, house.side_bet.limits)}."


def side_bet_pays(house: House) -> str:
    assert house.side_bet
    prizes = (
        f"{hand.replace('-', ' ')} {write_odds(odds)}" for hand, odds in house.side_bet.pays.items()
    )
    return f"It pays the best of {listed(prizes)}."


def surrender(house: House) -> str:
    if not (against := house.surrender_against):
        return "Surrender is not offered."
    cards = "any card" if against == UP_CARDS else up_cards_words(against)
    return f"The two dealt cards may surrender against {cards}. Half of each bet goes back."


def _range(house: House, limits: Limits) -> str:
    return f"{house.money(limits.minimum)} to {house.money(limits.maximum)}"
