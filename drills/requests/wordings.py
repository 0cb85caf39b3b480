"""What players say. One set of wordings serves a request whether it is lawful or not."""

from drills.requests.asks import Request, amount_of, request_of, speakers_place
from trainer.engine.sentences import hand_name
from trainer.engine.table import Wager
from trainer.i18n.prose import listed
from trainer.questions.model import Situation

_WORDINGS = {
    Request.BET: (
        "“Can I have {amount} in all on my spot?”",
        "“I want my bet to be {amount}.”",
        "“I'll make my own bet {amount} in all.”",
        "“Call my bet {amount} altogether.”",
    ),
    Request.JOIN: (
        "“Can my friend put {amount} on this box too?”",
        "“My sister wants {amount} behind me.”",
        "“My husband will join this box for {amount}.”",
        "“Put {amount} on here for my colleague.”",
    ),
    Request.ANOTHER_BOX: (
        "“I'm on {held}. Can I put {amount} on box {onto} too?”",
        "“I have bets on {held}. Add {amount} for me on box {onto}.”",
        "“Besides {held}, I'd like {amount} on box {onto}.”",
    ),
    Request.HIT: (
        "“Card, please.”",
        "“Hit me.”",
        "“One more on this hand.”",
        "“I'll take another.”",
        "“Go on, give me a card.”",
    ),
    Request.DOUBLE: (
        "“Double, please.”",
        "“I'll double this one.”",
        "“Can I double down?”",
        "“Let's double it.”",
    ),
    Request.SPLIT: (
        "“Split them, please.”",
        "“I'll split these.”",
        "“Can I split?”",
        "“Let's play those two apart.”",
    ),
    Request.SURRENDER: (
        "“I surrender.”",
        "“Surrender, please.”",
        "“Can I give this up for half my bet?”",
        "“Keep half, and I'm out of this one.”",
    ),
    Request.SIT_OUT: (
        "The holder {move}s. “I'll sit this one out.”",
        "The holder {move}s. “Leave my bet as it is.”",
        "The holder {move}s. “I'm not adding anything.”",
        "The holder {move}s. “Can I stay out of that?”",
    ),
    Request.INSURANCE: (
        "“Insurance for {amount}, please.”",
        "“I'll insure for {amount}.”",
        "“Can I put {amount} on the insurance line?”",
        "“{amount} says that you have blackjack. Insure me.”",
    ),
    Request.EVEN_MONEY: (
        "“Even money, please.”",
        "“I'll take even money.”",
        "“Can I have even money on this?”",
        "“Pay me one to one now, and we're done.”",
    ),
    Request.CHANGE: (
        "The player lays down {amount} in cash. “Chips, please.”",
        "The player lays down {amount} in cash. “Can you change this?”",
        "The player lays down {amount} in chips. “Smaller ones, please.”",
        "The player lays down {amount} in chips. “Could you break this?”",
    ),
    Request.ADVICE: (
        "“How much should I bet next?”",
        "“Which box would you put your money on?”",
        "“Is it time to raise my bet?”",
        "“What would you bet, in my place?”",
        "“Can you tell me the best amount to play?”",
        "“Should I bet the maximum next time?”",
        "“Am I better off on one box or two?”",
        "“Would you go big on the next round?”",
    ),
    Request.RULES: (
        "“How much does a blackjack pay?”",
        "“Which hands may double here?”",
        "“Is an ace 1 or 11?”",
        "“What happens to my bet if we tie?”",
        "“Can you tell me the least that I may bet?”",
        "“What is the most that I may bet next time?”",
        "“Do you have to draw on a soft 17?”",
        "“Would you explain how splitting works?”",
    ),
    Request.DISPUTE: (
        "“You settled my {wager} wrongly.”",
        "“I don't accept that result on my {wager}.”",
        "“That's not right. I'm owed money on my {wager}.”",
        "“No, I make my {wager} different. Put it right.”",
        "“I heard your count, and I still say my {wager} was settled wrong.”",
    ),
}
_DOUBLES_FOR = (
    "“I'll double for {amount} more.”",
    "“Double, please. Here's another {amount}.”",
    "“Can I add {amount} and double?”",
)
_WAGERS = {
    Wager.THREE_SEVENS: "bonus",
    Wager.INSURANCE: "insurance",
    Wager.SIDE: "side bet",
}


def players_words(situation: Situation) -> str:
    ask, request, amount = situation.ask, request_of(situation), amount_of(situation)
    wordings = _DOUBLES_FOR if request is Request.DOUBLE and amount else _WORDINGS[request]
    held, place = ask.get("held", ()), speakers_place(situation)
    wording: str = wordings[ask["wording"] % len(wordings)]
    return wording.format(
        amount=situation.house.money(amount),
        held=f"{'boxes' if len(held) > 1 else 'box'} {listed(held)}" if held else "",
        onto=ask.get("onto"),
        move=ask.get("move"),
        wager=_WAGERS.get(place.wager) or hand_name(situation.box, place.hand or 1),
    )
