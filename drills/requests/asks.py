"""What a player can ask for, and how that is kept in a question's `ask`."""

from enum import StrEnum
from random import Random

from trainer.engine.money import Cents, parse_amount, write_amount
from trainer.engine.notation import Json, read_wager_ref, write_wager_ref
from trainer.engine.table import Bet, Wager, WagerRef
from trainer.questions.model import Situation

_WORDINGS = 840
"""Divisible by any count of wordings up to eight, so that each is as likely."""


class Request(StrEnum):
    BET = "bet"
    """The speaker's own opening bet is to be `amount`."""
    JOIN = "join"
    """A friend is to bet `amount` on the speaker's box."""
    ANOTHER_BOX = "another-box"
    """The speaker, who is on the boxes `held`, is to bet `amount` on the box `onto` too."""
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    SIT_OUT = "sit-out"
    INSURANCE = "insurance"
    EVEN_MONEY = "even-money"
    CHANGE = "change"
    ADVICE = "advice"
    RULES = "rules"
    DISPUTE = "dispute"


BETS = (Request.BET, Request.JOIN, Request.ANOTHER_BOX)
MOVES = (Request.HIT, Request.STAND, Request.DOUBLE, Request.SPLIT, Request.SURRENDER)


def write_ask(
    request: Request, box: int, position: int, chance: Random, amount: Cents = 0, **more: object
) -> Json:
    ask: Json = {"box": box, "position": position, "request": request.value}
    if amount:
        ask["amount"] = write_amount(amount)
    return {**ask, **more, "wording": chance.randrange(_WORDINGS)}


def write_dispute(place: WagerRef, chance: Random) -> Json:
    return write_ask(Request.DISPUTE, place.box, place.position, chance) | write_wager_ref(place)


def request_of(situation: Situation) -> Request:
    return Request(situation.ask["request"])


def amount_of(situation: Situation) -> Cents:
    return parse_amount(situation.ask.get("amount", "0"))


def speakers_place(situation: Situation) -> WagerRef:
    ask = situation.ask
    wager = Wager(ask.get("wager", Wager.HAND))
    if request_of(situation) is Request.INSURANCE:
        wager = Wager.INSURANCE
    hand = None if wager in (Wager.INSURANCE, Wager.SIDE) else ask.get("hand", 1)
    return read_wager_ref({**ask, "wager": wager, "hand": hand})


def bets_beside(situation: Situation) -> tuple[Bet, ...]:
    """The bets that the one asked for would share a box with."""
    ask, bets = situation.ask, situation.box.bets
    match request_of(situation):
        case Request.BET:
            return bets[: ask["position"] - 1] + bets[ask["position"] :]
        case Request.ANOTHER_BOX:
            return next(
                (box.bets for box in situation.table.boxes if box.number == ask["onto"]), ()
            )
        case _:
            return bets
