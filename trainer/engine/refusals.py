"""Why the rules deny something, as a code with its figures."""

from enum import Enum, auto
from typing import NamedTuple

from trainer.engine.cards import Cards


class Rule(Enum):
    NO_BETS = auto()
    NO_SUCH_BOX = auto()
    BOX_TWICE = auto()
    NO_SUCH_POSITION = auto()
    BOX_FULL = auto()
    BET_UNDER_MINIMUM = auto()
    BET_OVER_MAXIMUM = auto()
    BOX_OVER_MAXIMUM = auto()
    BET_OFF_STEP = auto()
    NOT_IN_CHIPS = auto()
    NO_SIDE_BET = auto()
    NO_SUCH_SIDE_BET = auto()
    SIDE_BET_UNDER_MINIMUM = auto()
    SIDE_BET_OVER_MAXIMUM = auto()
    BETS_CLOSED = auto()

    INSURANCE_NOT_OFFERED = auto()
    INSURANCE_AFTER_EVEN_MONEY = auto()
    BET_TOO_SMALL_TO_INSURE = auto()
    INSURANCE_UNDER_LEAST = auto()
    INSURANCE_OVER_MOST = auto()
    EVEN_MONEY_NOT_OFFERED = auto()
    EVEN_MONEY_NEEDS_BLACKJACK = auto()

    HAND_NEEDS_SECOND_CARD = auto()
    NO_CARD_ON_21 = auto()
    NO_CARD_WHEN_BUST = auto()
    DOUBLE_GETS_ONE_CARD = auto()
    SPLIT_ACE_GETS_ONE_CARD = auto()
    BONUS_ENDS_HAND = auto()
    PLAYER_MUST_DRAW = auto()
    DOUBLE_NEEDS_TWO_CARDS = auto()
    DOUBLE_NEEDS_THREE_CARDS_AT_MOST = auto()
    DOUBLE_TOTAL = auto()
    NO_DOUBLE_WITH_ACE = auto()
    NO_DOUBLE_AFTER_SPLIT = auto()
    SPLIT_NEEDS_PAIR = auto()
    TOO_MANY_HANDS = auto()
    NO_RESPLIT_OF_ACES = auto()
    SHOE_TOO_SHORT_TO_SPLIT = auto()
    SURRENDER_NOT_OFFERED = auto()
    SURRENDER_COMES_FIRST = auto()
    NO_SURRENDER_OF_BLACKJACK = auto()
    HOLDER_CANNOT_SIT_OUT = auto()
    FOLLOWERS_MUST_FOLLOW = auto()
    ALREADY_FOLLOWED = auto()
    OUT_OF_TURN = auto()
    HOLDER_DECIDES = auto()
    DOUBLE_EQUALS_BET = auto()
    DOUBLE_OVER_BET = auto()
    DOUBLE_OFF_STEP = auto()
    HAND_NOT_DOUBLED = auto()

    CHANGE_ONLY_IN_BREAK = auto()
    NO_ADVICE = auto()
    INSPECTOR_DECIDES = auto()

    PEEK_ENDS_ROUND = auto()
    HOLE_CARD_NOT_TURNED = auto()
    DEALER_MUST_DRAW = auto()
    DEALER_MUST_STAND = auto()
    DEALER_OWES_ONE_CARD = auto()
    DEALER_TAKES_NO_CARD = auto()
    CARD_USED_TOO_OFTEN = auto()


class Refusal(NamedTuple):
    rule: Rule
    cards: Cards = ()
    found: int = 0
    """The amount or count that broke the rule."""
    limit: int = 0
    side: str = ""
    """The id of the side bet that broke the rule."""
