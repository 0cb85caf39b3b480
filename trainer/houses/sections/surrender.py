"""The up cards against which a hand may surrender."""

from trainer.engine import house as rules
from trainer.engine.cards import UP_CARDS, parse_card
from trainer.engine.house import House
from trainer.engine.moves import why_not_surrender
from trainer.engine.sentences import surrender_sentence
from trainer.engine.table import Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    EditorPage,
    Offer,
    Query,
    Reply,
    Section,
    Setting,
    Topic,
)
from trainer.houses.examples import SIXTEEN, box, dealer_shows, net, ruling, usual_bet
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences

_NOT_OFFERED = Message("Surrender is not offered.")


def _against_rule(house: House) -> str:
    if not (against := house.surrender_against):
        return _NOT_OFFERED()
    return sentences(
        tr("A player may surrender the first two cards, and gets half of the bet back."),
        tr("Surrender is offered against any up card.")
        if against == UP_CARDS
        else surrender_sentence(house),
    )


def _against_example(house: House) -> str:
    bet, kind = usual_bet(house), (house.surrender_against or UP_CARDS)[-1]
    asks = sentences(
        dealer_shows(kind),
        tr("A player with 10 6 and a bet of {bet} surrenders.", bet=house.money(bet)),
    )
    if refusal := why_not_surrender(house, parse_card(f"{kind}D"), SIXTEEN, 1):
        return ruling(asks, refusal)
    lost = net(house, box(Bet(bet), SIXTEEN)._replace(surrendered=True), f"{kind}D")
    return sentences(asks, tr("The player gets {amount} back.", amount=house.money(bet + lost)))


SECTION = Section(
    name="surrender",
    build=rules.SurrenderRules,
    page=EditorPage.MOVES,
    offer=Offer(Message("Surrender"), absent=_NOT_OFFERED),
    settings=(
        Setting(
            "surrender.against",
            Message("Surrender"),
            kinds.up_cards(UP_CARDS),
            _against_rule,
            changes_payout=True,
            example=_against_example,
            usual=UP_CARDS,
        ),
    ),
    rule_sheet={Topic.SURRENDER: (OTHER_SETTINGS,)},
    queries=(
        Query(
            "surrender",
            Message("Could players surrender?"),
            {
                "No": Reply(Message("No"), {"surrender": False}),
                "Against any card": Reply(
                    Message("Against any card"), {"surrender": {"against": list(UP_CARDS)}}
                ),
                "Against all but an ace": Reply(
                    Message("Against any card except an ace"),
                    {"surrender": {"against": [*"23456789T"]}},
                ),
            },
        ),
    ),
)
