"""What players say. One set of wordings serves a request whether it is lawful or not."""

from drills.requests.asks import Request, amount_of, request_of, speakers_place
from trainer.engine.table import Move, Wager
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message
from trainer.questions.model import Situation

_WORDINGS = {
    Request.BET: (
        # Translators: A text in quotation marks is what a player says to the dealer. Use the words
        # that players use, and keep the request exact: the trainee must find one correct answer.
        Message("“Can I make my bet {amount} in total?”"),
        Message("“I want my bet to be {amount}.”"),
        Message("“Make my bet {amount} in total, please.”"),
        Message("“I'll bet {amount} in total.”"),
    ),
    Request.JOIN: (
        Message("“Can my friend bet {amount} on this box too?”"),
        Message("“My sister wants to bet {amount} on this box.”"),
        Message("“My husband wants to join this box with {amount}.”"),
        Message("“My colleague would like to bet {amount} here too.”"),
    ),
    Request.ANOTHER_BOX: (
        Message("“I'm playing box {held}. Can I bet {amount} on box {onto} too?”"),
        Message("“I have a bet on box {held}. I also want {amount} on box {onto}.”"),
    ),
    Request.HIT: (
        Message("“Card, please.”"),
        Message("“Hit, please.”"),
        Message("“One more card on this hand.”"),
        Message("“I'll take another card.”"),
        Message("“Give me a card.”"),
    ),
    Request.STAND: (
        Message("“I'll stand.”"),
        Message("“No more cards, thank you.”"),
        Message("“I don't want a card.”"),
    ),
    Request.DOUBLE: (
        Message("“Double, please.”"),
        Message("“I'll double this hand.”"),
        Message("“Can I double down?”"),
        Message("“I want to double.”"),
    ),
    Request.SPLIT: (
        Message("“Split them, please.”"),
        Message("“I'll split these.”"),
        Message("“Can I split?”"),
        Message("“I want to split this hand.”"),
    ),
    Request.SURRENDER: (
        Message("“I surrender.”"),
        Message("“Surrender, please.”"),
        Message("“Can I surrender this hand?”"),
        Message("“I'll surrender and take half my bet back.”"),
    ),
    Request.SIT_OUT: (
        Message("“I don't want to add a bet.”"),
        Message("“Leave my bet as it is.”"),
        Message("“I'm not adding anything.”"),
        Message("“Can I play only my first bet?”"),
    ),
    Request.INSURANCE: (
        Message("“Insurance for {amount}, please.”"),
        Message("“I'll insure for {amount}.”"),
        Message("“Can I put {amount} on insurance?”"),
        Message("“Insurance, {amount}.”"),
    ),
    Request.EVEN_MONEY: (
        Message("“Even money, please.”"),
        Message("“I'll take even money.”"),
        Message("“Can I have even money on this hand?”"),
        Message("“I want even money.”"),
    ),
    Request.CHANGE: (
        Message("The player puts {amount} in cash on the table. “Chips, please.”"),
        Message("The player puts {amount} in cash on the table. “Can you change this?”"),
        Message("The player puts {amount} in chips on the table. “Smaller chips, please.”"),
        Message("The player puts {amount} in chips on the table. “Can you change these?”"),
    ),
    Request.ADVICE: (
        Message("“How much should I bet next?”"),
        Message("“Which box should I bet on?”"),
        Message("“Do you think I should raise my bet?”"),
        Message("“How much would you bet if you were me?”"),
        Message("“Can you tell me the best amount to bet?”"),
        Message("“Should I bet the maximum next time?”"),
        Message("“Is it better to bet on one box or two?”"),
        Message("“Would you bet more on the next round?”"),
    ),
    Request.RULES: (
        Message("“How much does a blackjack pay?”"),
        Message("“Which hands are allowed to double here?”"),
        Message("“Does an ace count as 1 or 11?”"),
        Message("“What happens to my bet if we have the same total?”"),
        Message("“Can you tell me the minimum bet?”"),
        Message("“What is the maximum I can bet next time?”"),
        Message("“Do you have to draw on soft 17?”"),
        Message("“Would you explain how splitting works?”"),
    ),
}
_ON_SEVERAL_BOXES = (
    # Translators: {held} is a list of box numbers.
    Message("“I'm playing boxes {held}. Can I bet {amount} on box {onto} too?”"),
    Message("“I have bets on boxes {held}. I also want {amount} on box {onto}.”"),
)
_DOUBLES_FOR = (
    Message("“I'll double for {amount} more.”"),
    Message("“Double, please. Here's another {amount}.”"),
    Message("“Can I add {amount} and double?”"),
)
_ABOUT_THE_RESULT = (
    Message("“I accept the result. Can you show me how to count my hand?”"),
    Message("“The result is fine. Which rule decided my hand?”"),
    Message("“I heard your count, and I agree. How much does a win pay here?”"),
    Message("“You made no mistake. But when must a dealer draw?”"),
)
_DISPUTES = {
    Wager.HAND: (
        Message("“You made a mistake with my hand.”"),
        Message("“I don't accept the result of my hand.”"),
        Message("“That's wrong. You owe me money on this hand.”"),
        Message("“I heard your count, but I still say the result is wrong.”"),
    ),
    Wager.INSURANCE: (
        Message("“I don't accept the result of my insurance.”"),
        Message("“That's wrong. You owe me money on my insurance.”"),
    ),
    Wager.SIDE: (
        Message("“I don't accept the result of my side bet.”"),
        Message("“That's wrong. You owe me money on my side bet.”"),
    ),
    Wager.BONUS: (
        Message("“You made a mistake with my bonus.”"),
        Message("“That's wrong. You owe me money on my bonus.”"),
    ),
}
_HOLDERS_MOVES = {
    Move.DOUBLE: Message("The box holder doubles."),
    Move.SPLIT: Message("The box holder splits."),
}


def players_words(situation: Situation) -> str:
    ask, wordings = situation.ask, _wordings(situation)
    speech: str = wordings[ask["wording"] % len(wordings)](
        amount=situation.house.money(amount_of(situation)),
        held=and_list(ask["held"]) if "held" in ask else "",
        onto=ask.get("onto"),
    )
    if request_of(situation) is Request.SIT_OUT:
        return f"{_HOLDERS_MOVES[Move(ask['move'])]()} {speech}"
    return speech


def _wordings(situation: Situation) -> tuple[Message, ...]:
    request = request_of(situation)
    if request is Request.DISPUTE:
        wager = speakers_place(situation).wager
        return _DISPUTES[Wager.BONUS if wager.is_bonus else wager]
    if "about" in situation.ask:
        return _ABOUT_THE_RESULT
    if request is Request.DOUBLE and amount_of(situation):
        return _DOUBLES_FOR
    if request is Request.ANOTHER_BOX and len(situation.ask["held"]) > 1:
        return _ON_SEVERAL_BOXES
    return _WORDINGS[request]
