"""Tables and lines as JSON values."""

from collections.abc import Callable, Mapping
from typing import Any, TypeAlias, TypeVar

from trainer.base.errors import Malformed
from trainer.engine import reading
from trainer.engine.cards import Cards, parse_cards, write_cards
from trainer.engine.house import House
from trainer.engine.lines import Line
from trainer.engine.money import Cents, read_amount, write_amount
from trainer.engine.reading import within
from trainer.engine.sentences import line_sentence
from trainer.engine.table import FIRST_SIDE_BET, Bet, Box, Hand, Move, Table, Wager, WagerRef
from trainer.i18n.language import ENGLISH, speaking
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import quoted

Json: TypeAlias = dict[str, Any]
_Value = TypeVar("_Value")

_DECLINABLE = (Move.DOUBLE, Move.SPLIT)
_LONGEST_CARDS = 200
_HIGHEST_NUMBER = 999
_HAND_NUMBERS = ("1", "2", "3", "4")
_HAND = Message("Hand {number}")
_POSITION = Message("Position {number}")


def read_table(
    value: object, find_house: Callable[[object], House], *, may_be_undealt: bool = False
) -> Table:
    """Read a table without judging it. `find_house` turns its `house` value into a house."""
    keys = reading.read_keys(value, ("house", "dealer", "boxes"), ("limits",))
    house = find_house(keys["house"])
    limits = _optional(keys, "limits", reading.read_limits, house.limits[0])
    read_cards = _read_any_cards if may_be_undealt and keys["dealer"] == "" else _read_cards
    dealer = _field(keys, "dealer", read_cards)
    entries = _field(keys, "boxes", reading.read_list)
    boxes = [_read_box(entry, index, read_cards) for index, entry in enumerate(entries, 1)]
    return Table(house, limits, dealer, tuple(sorted(boxes, key=lambda box: box.number)))


def _read_box(value: object, index: int, read_cards: Callable[[object], Cards]) -> Box:
    with within(tr("Item {number} of {key}", number=index, key=quoted("boxes"))):
        keys = reading.read_keys(value, ("box", "hands", "bets"), ("even_money", "surrendered"))
        number = _field(keys, "box", lambda raw: reading.read_whole(raw, 1, _HIGHEST_NUMBER))
    with within(tr("Box {number}", number=number)):
        return Box(
            number,
            _numbered(keys, "hands", _HAND, lambda raw: _read_hand(raw, read_cards)),
            _numbered(keys, "bets", _POSITION, _read_bet),
            _optional(keys, "even_money", reading.read_flag, False),
            _optional(keys, "surrendered", reading.read_flag, False),
        )


def _read_hand(value: object, read_cards: Callable[[object], Cards]) -> Hand:
    keys = reading.read_keys(value, ("cards",), ("doubled",))
    doubled = _optional(keys, "doubled", reading.read_flag, False)
    return Hand(_field(keys, "cards", read_cards), doubled)


def _read_bet(value: object) -> Bet:
    optional = ("insurance", "side", "sides", "declines", "doubled_for")
    keys = reading.read_keys(value, ("amount",), optional)
    sides = _optional(keys, "sides", _read_amounts, dict[str, Cents]())
    if keys.get("side") is not None:
        if FIRST_SIDE_BET in sides:
            raise Malformed(
                tr("Give {one} or {other}, but not both.", one="side", other="sides.side")
            )
        sides[FIRST_SIDE_BET] = _field(keys, "side", read_amount)
    return Bet(
        _field(keys, "amount", read_amount),
        _optional(keys, "insurance", read_amount, 0),
        tuple(sorted(each for each in sides.items() if each[1])),
        _optional(keys, "declines", _read_declines, frozenset[Move]()),
        _optional(keys, "doubled_for", _read_doubles, ()),
    )


def _read_amounts(value: object) -> dict[str, Cents]:
    amounts = reading.read_mapping(value)
    return {str(key): _field(amounts, key, read_amount) for key in amounts}


def _read_doubles(value: object) -> tuple[tuple[int, Cents], ...]:
    amounts = _read_amounts(value)
    for hand in amounts:
        reading.check_is_known(hand, _HAND_NUMBERS)
    return tuple(sorted((int(hand), amount) for hand, amount in amounts.items()))


def _read_any_cards(value: object) -> Cards:
    return () if value == "" else _read_cards(value)


def _read_cards(value: object) -> Cards:
    if cards := parse_cards(reading.read_text(value, longest=_LONGEST_CARDS)):
        return cards
    raise reading.unexpected(tr('Write cards such as "TS 8H".'), value)


def _read_declines(value: object) -> frozenset[Move]:
    return frozenset(
        Move(reading.read_one_of(raw, _DECLINABLE)) for raw in reading.read_list(value)
    )


def _field(keys: Mapping[str, object], key: str, read: Callable[[object], _Value]) -> _Value:
    with within(str(key)):
        return read(keys[key])


def _optional(
    keys: Mapping[str, object], key: str, read: Callable[[object], _Value], default: _Value
) -> _Value:
    return default if keys.get(key) is None else _field(keys, key, read)


def _numbered(
    keys: Mapping[str, object], key: str, label: Message, read: Callable[[object], _Value]
) -> tuple[_Value, ...]:
    values = []
    for number, raw in enumerate(_field(keys, key, lambda raw: reading.read_list(raw, least=1)), 1):
        with within(label(number=number)):
            values.append(read(raw))
    return tuple(values)


def write_table(table: Table, house: object) -> Json:
    """`house` is the value that stands for the table's house: a name, or its settings."""
    return {
        "house": house,
        "limits": [write_amount(limit) for limit in table.limits],
        "dealer": write_cards(table.dealer),
        "boxes": [_write_box(box) for box in table.boxes],
    }


def _write_box(box: Box) -> Json:
    return _without_blanks(
        box=box.number,
        hands=[
            {"cards": write_cards(hand.cards), **_without_blanks(doubled=hand.doubled)}
            for hand in box.hands
        ],
        bets=[_write_bet(bet) for bet in box.bets],
        even_money=box.even_money,
        surrendered=box.surrendered,
    )


def _write_bet(bet: Bet) -> Json:
    sides = {id_: write_amount(amount) for id_, amount in bet.sides}
    return _without_blanks(
        amount=write_amount(bet.amount),
        insurance=bet.insurance and write_amount(bet.insurance),
        side=sides.pop(FIRST_SIDE_BET, None),
        sides=sides,
        declines=[move.value for move in _DECLINABLE if move in bet.declines],
        doubled_for={str(hand): write_amount(amount) for hand, amount in bet.doubled_for},
    )


def write_wager_ref(place: WagerRef) -> Json:
    return _without_blanks(
        box=place.box,
        position=place.position,
        wager=place.wager.value,
        hand=place.hand,
        side=place.side != FIRST_SIDE_BET and place.side,
    )


def read_wager_ref(keys: Mapping[str, Any]) -> WagerRef:
    """The reverse of `write_wager_ref`, for values that the program itself wrote."""
    wager = Wager(keys["wager"])
    side = keys.get("side", FIRST_SIDE_BET) if wager is Wager.SIDE else ""
    return WagerRef(keys["box"], keys["position"], wager, keys.get("hand"), side)


def write_line(table: Table, line: Line) -> Json:
    with speaking(ENGLISH):
        why = line_sentence(table, line)
    return {
        **write_wager_ref(line.place),
        "stake": write_amount(line.stake),
        "net": write_amount(line.net),
        "why": why,
    }


def _without_blanks(**keys: object) -> Json:
    return {key: value for key, value in keys.items() if value}
