"""Dealt and hand-built scenes for the table's tests."""

from dataclasses import replace
from random import Random

from trainer.engine.cards import parse_cards
from trainer.engine.house import House
from trainer.engine.round import Round, Step
from trainer.engine.shoe import Shoe
from trainer.engine.strategy import sensible_move
from trainer.engine.table import Bet, Box, Hand, Table, Wager, WagerRef
from trainer.houses.catalogue import built_in_houses
from ui.table.scene import Scene

HOUSES = built_in_houses()
TRILUX = HOUSES["trilux"]
LONG_HAND = "2S AH 2D AC 3S AD 2H 6C 9D"


def hand(cards: str, doubled: bool = False) -> Hand:
    return Hand(parse_cards(cards), doubled)


def table(*boxes: Box, dealer: str = "TH 6C", house: House = TRILUX) -> Table:
    return Table(house, house.limits[0], parse_cards(dealer), boxes)


def dealt_scene(house: House, seed: int, boxes: int = 0) -> Scene:
    chance = Random(seed)
    count = house.boxes.count
    numbers = chance.sample(range(1, count + 1), boxes or chance.randint(1, count))
    bets = {
        number: [
            Bet(
                chance.randint(2, 24) * 500,
                sides=tuple((it.id, 500) for it in house.side_bets if chance.randrange(2)),
            )
            for _ in range(chance.randint(1, house.boxes.positions))
        ]
        for number in numbers
    }
    round_ = Round(house, house.limits[0], bets, Shoe(house.decks, chance))
    while round_.step is not Step.OVER:
        if round_.step is Step.MOVE:
            round_.play(sensible_move(round_))
        else:
            round_.advance()
    *settled, last = (line.place for line in round_.settled[: chance.randint(1, 12)])
    return Scene(round_.table(), (last,), frozenset(settled), figures=seed % 3 == 0)


def crowded_scene(house: House, hands: int, marked: int = 4) -> Scene:
    """Seven boxes of four bettors, all insured, with every box split into long or doubled hands."""
    house = replace(house, boxes=replace(house.boxes, positions=4))
    side = tuple((it.id, 700) for it in house.side_bets)
    bets = tuple(Bet(amount, 1250, side) for amount in (199900, 3500, 57900, 500))
    kinds = (hand("8S 3H KD", True), hand(LONG_HAND), hand("8D 2C 9S", True), hand("8C"))
    boxes = [
        Box(number, tuple(kinds[(number + at) % 4] for at in range(hands)), bets)
        for number in range(1, 8)
    ]
    places = tuple(WagerRef(marked, 1, Wager.HAND, at + 1) for at in range(hands))
    return Scene(table(*boxes, dealer="2S 2H AD AC 2D 2C AS AH AD AC 6H", house=house), places)
