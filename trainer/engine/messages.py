"""The message for each of the engine's codes. `sentences` fills them in."""

from trainer.engine.dealer import DealerCall
from trainer.engine.house import SplitMatch
from trainer.engine.lines import Reason
from trainer.engine.refusals import Rule
from trainer.i18n.messages import Message

REFUSALS = {
    Rule.NO_BETS: Message("A round needs a bet. Every box that gets cards needs a bet."),
    Rule.BOX_TWICE: Message("The same box is on the table more than once."),
    Rule.NO_SUCH_POSITION: Message("There is no bet in this position."),
    # Translators: {limit} and {found} are amounts of money.
    Rule.BET_UNDER_MINIMUM: Message("The table minimum is {limit}. This bet is {found}."),
    Rule.BET_OVER_MAXIMUM: Message("The table maximum is {limit}. This bet is {found}."),
    Rule.BOX_OVER_MAXIMUM: Message(
        "The maximum for a box is {limit}. The bets on this box total {found}."
    ),
    Rule.BET_OFF_STEP: Message("A bet must be a multiple of {limit}. This bet is {found}."),
    Rule.NOT_IN_CHIPS: Message("The smallest chip is {limit}, so the chips cannot make {found}."),
    Rule.NO_SIDE_BET: Message("This house has no side bet."),
    Rule.SIDE_BET_UNDER_MINIMUM: Message(
        "The minimum side bet is {limit}. This side bet is {found}."
    ),
    Rule.SIDE_BET_OVER_MAXIMUM: Message(
        "The maximum side bet is {limit}. This side bet is {found}."
    ),
    Rule.INSURANCE_AFTER_EVEN_MONEY: Message(
        "After a box takes even money, no player on the box may insure."
    ),
    Rule.BET_TOO_SMALL_TO_INSURE: Message(
        "A bet of {found} is too small to insure. Half of the bet is less than the smallest chip."
    ),
    Rule.INSURANCE_UNDER_LEAST: Message(
        "The minimum insurance for this bet is {limit}, so {found} is too little."
    ),
    Rule.INSURANCE_OVER_MOST: Message(
        "The maximum insurance for this bet is {limit}, so {found} is too much."
    ),
    Rule.EVEN_MONEY_NEEDS_BLACKJACK: Message("Only a blackjack may take even money."),
    Rule.HAND_NEEDS_SECOND_CARD: Message("Every hand must get a second card before it is played."),
    Rule.NO_CARD_ON_21: Message("A hand of 21 gets no more cards."),
    Rule.NO_CARD_WHEN_BUST: Message("A bust hand gets no more cards."),
    # Translators: {cards} is a row of ranks, such as "A 10 5".
    Rule.DOUBLE_GETS_ONE_CARD: Message(
        "A doubled hand gets exactly one more card. The hand is {cards}."
    ),
    Rule.SPLIT_ACE_GETS_ONE_CARD: Message("A split ace gets only one card, and may not double."),
    Rule.DOUBLE_NEEDS_TWO_CARDS: Message(
        "Only a hand of two cards may double. The hand is {cards}."
    ),
    Rule.DOUBLE_NEEDS_THREE_CARDS_AT_MOST: Message(
        "Only a hand of two or three cards may double. The hand is {cards}."
    ),
    Rule.BONUS_ENDS_HAND: Message("The hand {cards} wins a bonus, and gets no more cards."),
    Rule.PLAYER_MUST_DRAW: Message("A player must take a card on 11 or less."),
    Rule.DOUBLE_OVER_BET: Message(
        "A double may not be more than the original bet of {limit}. This double is {found}."
    ),
    Rule.DOUBLE_OFF_STEP: Message(
        "A double must be {limit}, or a multiple of that. This double is {found}."
    ),
    Rule.NO_DOUBLE_WITH_ACE: Message("A hand with an ace may not double."),
    Rule.NO_DOUBLE_AFTER_SPLIT: Message("A hand may not double after a split."),
    Rule.NO_RESPLIT_OF_ACES: Message("Split aces may not split again."),
    Rule.SHOE_TOO_SHORT_TO_SPLIT: Message("The shoe may not have enough cards for another hand."),
    Rule.SURRENDER_COMES_FIRST: Message(
        "A player may surrender only on the first two cards, before any other move."
    ),
    Rule.NO_SURRENDER_OF_BLACKJACK: Message("A blackjack may not surrender."),
    Rule.HOLDER_CANNOT_SIT_OUT: Message(
        "The box holder decides for the box, and may not sit out a double or a split."
    ),
    Rule.FOLLOWERS_MUST_FOLLOW: Message("Followers must join the box holder's double or split."),
    Rule.ALREADY_FOLLOWED: Message(
        "A follower who joins one double must join every double on the box. The same is true for "
        "splits."
    ),
    Rule.OUT_OF_TURN: Message("This is not allowed at this point in the round."),
    Rule.BETS_CLOSED: Message(
        "After the first card is dealt, a player may add money only to insure, double or split."
    ),
    Rule.HOLDER_DECIDES: Message(
        "Only the box holder decides for the box. This player is a follower."
    ),
    Rule.DOUBLE_EQUALS_BET: Message(
        "A double must equal the original bet of {limit}. This double is {found}."
    ),
    Rule.CHANGE_ONLY_IN_BREAK: Message("The dealer changes cash and chips only between rounds."),
    Rule.NO_ADVICE: Message("A dealer never tells a player how much to bet, or what to bet on."),
    Rule.INSPECTOR_DECIDES: Message(
        "When a player disagrees, call the inspector. The inspector's decision is final."
    ),
    Rule.PEEK_ENDS_ROUND: Message(
        "The dealer checks the hole card and finds a blackjack. The round ends before any player "
        "moves."
    ),
    Rule.HOLE_CARD_NOT_TURNED: Message(
        "The dealer always turns over the hole card, so the dealer must have two or more cards."
    ),
    Rule.DEALER_MUST_DRAW: Message("The dealer must draw another card."),
    Rule.DEALER_MUST_STAND: Message("The dealer must stand."),
    Rule.DEALER_OWES_ONE_CARD: Message(
        "The dealer must draw one card to settle insurance, a side bet or a player's blackjack."
    ),
    Rule.DEALER_TAKES_NO_CARD: Message(
        "No hand is left to beat, so the dealer draws no card after {cards}."
    ),
}
"""A rule whose words depend on the house's settings is not here."""

PAIRS = {
    SplitMatch.RANK: Message("Only two cards of the same rank may split. The hand is {cards}."),
    SplitMatch.VALUE: Message("Only two cards of the same value may split. The hand is {cards}."),
}

INSURANCE_OFFERS: dict[tuple[str, ...], Message] = {
    (): Message("This house does not offer insurance."),
    ("A",): Message("Insurance is offered only against an ace."),
    ("T",): Message("Insurance is offered only against a ten or a face card."),
    ("A", "T"): Message("Insurance is offered only against an ace, a ten or a face card."),
}

EVEN_MONEY_OFFERS: dict[tuple[str, ...], Message] = {
    (): Message("This house does not offer even money."),
    ("A",): Message("Even money is offered only against an ace."),
    ("T",): Message("Even money is offered only against a ten or a face card."),
    ("A", "T"): Message("Even money is offered only against an ace, a ten or a face card."),
}

REASONS = {
    # Translators: {total} is the total of the player's hand, and {dealer} is the dealer's total.
    Reason.HIGHER: Message("The player's {total} beats the dealer's {dealer}."),
    Reason.LOWER: Message("The player's {total} loses to the dealer's {dealer}."),
    Reason.EQUAL: Message("The player and the dealer both have {total}, so the bet is a push."),
    Reason.DEALER_BUST: Message("The dealer is bust with {dealer}, so the player's {total} wins."),
    Reason.BUST: Message("The hand is bust with {total}, and loses immediately."),
    Reason.SURRENDER: Message("A player who surrenders gets half of the bet back."),
    Reason.EVEN_MONEY: Message("Even money pays 1:1 on every bet on the box, immediately."),
    Reason.BLACKJACK: Message("A blackjack pays {odds}."),
    Reason.BOTH_BLACKJACK: Message(
        "The player and the dealer both have a blackjack, so the bet is a push."
    ),
    Reason.DEALER_BLACKJACK: Message(
        "The dealer's blackjack beats the player's {total}, and takes the whole bet."
    ),
    Reason.DEALER_BLACKJACK_TAKES_ONE_BET: Message(
        "The dealer's blackjack takes only the original bet."
    ),
    Reason.DEALER_BLACKJACK_SPARES_HAND: Message(
        "The dealer's blackjack takes only one original bet, from an earlier hand. This hand is a"
        " push."
    ),
    Reason.DEALER_22: Message("The dealer has exactly 22, so the bet is a push."),
    # Translators: {hand} is a line of a pay table, such as "Suited 7 7 7".
    Reason.BONUS: Message("{hand}: the bonus is {odds} on the original bet."),
    Reason.BONUS_ENDS_HAND: Message(
        "{hand}: the whole bet wins {odds} at once, and the hand ends."
    ),
    Reason.SIDE_BET_WON: Message("{hand}: the cards {cards} win {odds}."),
    Reason.INSURANCE_WON: Message("The dealer has a blackjack, so insurance pays {odds}."),
    Reason.INSURANCE_LOST: Message("The dealer does not have a blackjack, so insurance loses."),
    Reason.SIDE_BET_LOST: Message("The cards {cards} do not win the side bet."),
}

DEALER_CALLS = {
    DealerCall.DRAW_UNDER_17: Message("The dealer draws on 16 or less."),
    DealerCall.DRAW_SOFT_17: Message("In this house, the dealer draws on soft 17."),
    DealerCall.DRAW_FOR_INSURANCE: Message(
        "No hand is left to beat, but a player has insured. The dealer draws one card."
    ),
    DealerCall.DRAW_FOR_BLACKJACK: Message(
        "No hand is left to beat, but a player's blackjack is not settled. The dealer draws one "
        "card."
    ),
    DealerCall.DRAW_FOR_SIDE_BET: Message(
        "No hand is left to beat, but a side bet depends on a dealer's blackjack. "
        "The dealer draws one card."
    ),
    DealerCall.STAND_ON_TOTAL: Message("The dealer stands on 17 or more, including soft 17."),
    DealerCall.STAND_NOTHING_LEFT: Message(
        "No hand is left to beat, and no bet depends on another card. The dealer does not draw."
    ),
}

HAND_LABELS = (
    # Translators: the hands of a box after a split.
    Message("First hand"),
    Message("Second hand"),
    Message("Third hand"),
    Message("Fourth hand"),
)
