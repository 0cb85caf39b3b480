"""Scenes in words, for a screen reader. Like the picture, they leave the adding to the trainee."""

from trainer.engine.cards import Card, Cards
from trainer.engine.chips import Cut, as_chips
from trainer.engine.house import House
from trainer.engine.money import Cents, figure
from trainer.engine.table import Box, Table, Wager, WagerRef
from trainer.i18n.prose import counted, listed, sentence
from ui.table.scene import Scene, bettor_name, marked_stacks, named_stacks

_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def speak_scene(scene: Scene) -> str:
    """The dealer's cards, then what is marked, then each box with the marked one first."""
    boxes = sorted(scene.table.boxes, key=lambda box: box.number != scene.marked_box)
    parts = [speak_dealer(scene.table)]
    if scene.peeked:
        parts.append("The dealer has peeked.")
    if scene.speaker is not None:
        parts.append(f"A player at box {scene.speaker} is speaking.")
    if scene.marked:
        parts.append(f"Marked: {speak_marked(scene)}")
    return " ".join(parts + [_speak_box(scene, box) for box in boxes])


def speak_dealer(table: Table) -> str:
    hole_card = ["a card face down"] if table.hole_card_is_down else []
    return f"Dealer: {listed([*map(_speak_card, table.dealer), *hole_card]) or 'no cards'}."


def speak_marked(scene: Scene) -> str:
    place, house = scene.marked[0], scene.table.house
    stacks = (f"{name}: {speak_chips(house, amount)}." for name, amount in marked_stacks(scene))
    return f"Box {place.box}, {bettor_name(place.position)}. {' '.join(stacks)}"


def speak_cards(cards: Cards) -> str:
    return listed(map(_speak_card, cards)) or "no cards"


def speak_chips(house: House, amount: Cents) -> str:
    return speak_cut(as_chips(house, amount))


def speak_cut(cut: Cut) -> str:
    runs = (f"{counted(count, 'chip')} of {figure(chip.value)}" for chip, count in cut)
    return listed(runs) or "no chips"


def _speak_card(card: Card) -> str:
    return f"{_RANKS.get(card.rank, card.face)} of {_SUITS[card.suit]}"


def _speak_box(scene: Scene, box: Box) -> str:
    parts = []
    for number, hand in enumerate(box.hands, 1):
        name = f"Box {box.number}, hand {number}" if box.is_split else f"Box {box.number}"
        parts.append(f"{name}: {speak_cards(hand.cards)}{', doubled' if hand.doubled else ''}.")
    if box.even_money or box.surrendered:
        parts.append("Even money taken." if box.even_money else "Surrendered.")
    parts += [_speak_bettor(scene, box, position) for position in range(1, len(box.bets) + 1)]
    return " ".join(parts)


def _speak_bettor(scene: Scene, box: Box, position: int) -> str:
    table = scene.table
    places = [WagerRef(box.number, position, Wager.HAND, at + 1) for at in range(len(box.hands))]
    places += [WagerRef(box.number, position, wager) for wager in (Wager.INSURANCE, Wager.SIDE)]
    stacks = (
        f"{name.lower()}, {speak_chips(table.house, amount)}"
        + (", settled" if place in scene.settled else "")
        for place in places
        if table.stake(place)
        for name, amount in named_stacks(table, place)
    )
    return sentence(f"{bettor_name(position)}: {'; '.join(stacks)}")
