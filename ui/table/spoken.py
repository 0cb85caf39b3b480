"""Scenes in words, for a screen reader. Like the picture, they leave the adding to the trainee."""

from collections.abc import Iterator
from itertools import groupby

from trainer.engine.cards import Card, Cards
from trainer.engine.chips import Cut, as_chips
from trainer.engine.house import House
from trainer.engine.money import Cents, figure
from trainer.engine.table import Box, Table, Wager, WagerRef
from trainer.houses.examples import range_text
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.i18n.prose import labelled
from ui.table.labels import bettor_name, signal_label
from ui.table.scene import Scene, marked_stacks, named_stacks

_RANKS = {
    "A": Message("ace"),
    "J": Message("jack"),
    "Q": Message("queen"),
    "K": Message("king"),
}
_SUITS = {
    "S": Message("{rank} of spades"),
    "H": Message("{rank} of hearts"),
    "D": Message("{rank} of diamonds"),
    "C": Message("{rank} of clubs"),
}
# Lists have only commas. `and_list` would load Babel before the first window.
_COMMA = ", "


def speak_scene(scene: Scene) -> str:
    """The dealer's cards, then what is marked, then each box with the marked one first."""
    boxes = sorted(scene.table.boxes, key=lambda box: box.number != scene.marked_box)
    parts = [speak_dealer(scene.table)]
    if scene.has_new_limits:
        parts.insert(
            0, labelled(tr("New limits"), range_text(scene.table.house, scene.table.limits)) + "."
        )
    if scene.said:
        parts.insert(0, tr("You say: {words}", words=scene.said))
    if scene.peeked:
        parts.append(tr("The dealer has checked the face-down card."))
    if scene.speaker is not None:
        parts.append(tr("A player at box {number} is speaking.", number=scene.speaker))
    if scene.signal:
        parts.append(
            labelled(tr("Box {number}", number=scene.marked_box), signal_label(scene.signal)) + "."
        )
    if scene.marked:
        parts.append(tr("Marked: {description}", description=speak_marked(scene)))
    return " ".join(parts + [_speak_box(scene, box) for box in boxes])


def speak_dealer(table: Table) -> str:
    hole_card = [tr("one card face down")] if table.hole_card_is_down else []
    cards = _COMMA.join([*map(_speak_card, table.dealer), *hole_card])
    return tr("Dealer: {cards}.", cards=cards or tr("no cards"))


def speak_marked(scene: Scene) -> str:
    place, house = scene.marked[0], scene.table.house
    if scene.counted_hand:
        return _speak_hand(scene.table.box(place.box), place.hand or 1)
    box = tr("Box {number}", number=place.box)
    stacks = [f"{name}: {speak_chips(house, amount)}." for name, amount in marked_stacks(scene)]
    if scene.as_stacked:
        stacks = [
            speak_cut(tuple((chip, len(list(run))) for chip, run in groupby(scene.as_stacked)))
            + "."
        ]
    return " ".join([f"{box}.", f"{bettor_name(place.position)}.", *stacks])


def speak_cards(cards: Cards) -> str:
    return _COMMA.join(map(_speak_card, cards)) or tr("no cards")


def speak_chips(house: House, amount: Cents) -> str:
    return speak_cut(as_chips(house, amount))


def speak_cut(cut: Cut) -> str:
    runs = (
        tr_plural(
            "{count} chip of {value}", "{count} chips of {value}", count, value=figure(chip.value)
        )
        for chip, count in cut
    )
    return _COMMA.join(runs) or tr("no chips")


def _speak_card(card: Card) -> str:
    return _SUITS[card.suit](rank=_RANKS[card.rank]() if card.rank in _RANKS else card.face)


def _speak_hand(box: Box, number: int) -> str:
    hand = box.hand(number)
    cards = speak_cards(hand.cards)
    if box.is_split:
        text = tr("Box {box}, hand {hand}: {cards}.", box=box.number, hand=number, cards=cards)
    else:
        text = tr("Box {box}: {cards}.", box=box.number, cards=cards)
    return " ".join([text, tr("The hand is doubled.")]) if hand.doubled else text


def _speak_box(scene: Scene, box: Box) -> str:
    parts = [_speak_hand(box, number) for number in range(1, len(box.hands) + 1)]
    if box.even_money:
        parts.append(tr("The player took even money."))
    elif box.surrendered:
        parts.append(tr("The player surrendered."))
    for position in range(1, len(box.bets) + 1):
        parts += _speak_bettor(scene, box, position)
    return " ".join(parts)


def _speak_bettor(scene: Scene, box: Box, position: int) -> Iterator[str]:
    table = scene.table
    places = [WagerRef(box.number, position, Wager.HAND, at + 1) for at in range(len(box.hands))]
    places.append(WagerRef(box.number, position, Wager.INSURANCE))
    places += [
        WagerRef(box.number, position, Wager.SIDE, side=id_) for id_, _ in box.bet(position).sides
    ]
    yield f"{bettor_name(position)}."
    for place in filter(table.stake, places):
        for name, amount in named_stacks(table, place):
            yield f"{name}: {speak_chips(table.house, amount)}."
        if amount := dict(scene.beside).get(place, 0):
            yield tr("Beside this bet: {chips}.", chips=speak_chips(table.house, amount))
        if place in scene.settled:
            yield tr("This bet is settled.")
