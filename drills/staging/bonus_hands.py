"""Hands that earn a bonus, and ways to play them."""

from collections import Counter
from functools import cache, lru_cache
from itertools import permutations
from random import Random

from drills.staging.hands import ANY, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.bonuses import BonusKind
from trainer.engine.cards import SUITS, Cards, best_total, parse_card
from trainer.engine.house import Bonus, House
from trainer.engine.moves import why_not_double, why_not_hit, why_not_split
from trainer.engine.table import Hand, Move

_HANDS_OF_A_KIND = 150
_SMALL = ranks("AA223344556")
_DRAWN_FROM = {3: ANY, 4: ANY, 5: _SMALL + ANY}
"""By the number of cards in the hand. A longer hand has only small cards."""


@cache
def _hands_of(kind: BonusKind) -> list[Cards]:
    """All in one suit, and never on 21 before the last card."""
    if kind.ranks:
        return [ranks("".join(each)) for each in dict.fromkeys(permutations(kind.ranks))]
    chance, found = Random(kind.name), list[Cards]()
    two_shortest = [size for size in kind.sizes if size >= 3][:2]
    while len(found) < _HANDS_OF_A_KIND:
        size = chance.choice(two_shortest)
        cards = tuple(chance.choices(_DRAWN_FROM.get(size, _SMALL), k=size))
        goes_on = all(best_total(cards[:held]) < 18 for held in range(2, size))
        if goes_on and kind.matches(cards, best_total(cards)):
            found.append(cards)
    return found


@lru_cache(maxsize=64)
def bonus_hands(house: House, bonus: Bonus) -> list[Cards]:
    """Those that earn this bonus in this house, with no split or double."""

    def earns(cards: Cards) -> bool:
        copies = max(Counter(cards).values())
        fits_shoe = copies <= house.decks * (1 if bonus.kind.is_suited else 4)
        drawn = all(not why_not_hit(house, Hand(cards[:held]), 1) for held in range(2, len(cards)))
        suits = cards if bonus.kind.is_suited else (*cards[:-1], parse_card(f"{cards[-1].rank}H"))
        return fits_shoe and drawn and Hand(suits).bonus(house, is_split=False) == bonus

    return list(filter(earns, _hands_of(bonus.kind)))


def bonuses_to_stage(house: House, *, only_playing_on: bool = False) -> list[Bonus]:
    return [
        each
        for each in house.bonuses
        if not (only_playing_on and each.ends) and bonus_hands(house, each)
    ]


def bonus_script(stage: Stage, bonus: Bonus, dealer: Cards = ()) -> Script:
    """The marked box's first hand gets the cards, now and then by a double or after a split."""
    house, cards = stage.house, stage.chance.choice(bonus_hands(stage.house, bonus))
    if bonus.kind.is_suited:
        suit = stage.chance.choice(SUITS)
        cards = tuple(parse_card(card.rank + suit) for card in cards)
    hits = (Move.HIT,) * (len(cards) - 3)
    may_split = not why_not_split(house, Hand((cards[0],) * 2), 1) and cards[0].rank != "A"
    if not why_not_double(house, Hand(cards[:-1]), 1) and stage.one_in(3):
        play = Play(cards, (*hits, Move.DOUBLE))
    elif may_split and stage.one_in(4):
        other = parse_card(cards[0].rank + stage.chance.choice(SUITS))
        play = Play((cards[0], other, *cards[1:]), (Move.SPLIT, *hits, Move.HIT))
    else:
        play = Play(cards, (*hits, Move.HIT))
    return Script(dealer or (stage.find.card(),), play, keeps_suits=bonus.kind.is_suited)
