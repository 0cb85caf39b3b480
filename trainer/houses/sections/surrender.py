"""The up cards against which a hand may surrender."""

from trainer.engine import house as rules
from trainer.engine.cards import UP_CARDS, parse_card
from trainer.engine.house import House
from trainer.engine.moves import why_not_surrender
from trainer.engine.sentences import up_cards_words
from trainer.engine.table import Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    EditorPage,
    Offer,
    Query,
    Section,
    Setting,
    Topic,
)
from trainer.houses.examples import SIXTEEN, box, net, usual_bet, verdict

_NOT_OFFERED = "Surrender is not offered."


def _against_rule(house: House) -> str:
    if not (against := house.surrender_against):
        return _NOT_OFFERED
    cards = "any card" if against == UP_CARDS else up_cards_words(against)
    return f"The two dealt cards may surrender against {cards}. Half of each bet goes back."


def _against_example(house: House) -> str:
    bet, kind = usual_bet(house), (house.surrender_against or UP_CARDS)[-1]
    asks = f"10 6 on {house.money(bet)} surrenders against {up_cards_words(kind)}"
    if refusal := why_not_surrender(house, parse_card(f"{kind}D"), SIXTEEN, 1):
        return f"{asks}: {verdict(house, refusal)}."
    lost = net(house, box(Bet(bet), SIXTEEN)._replace(surrendered=True), f"{kind}D")
    return f"{asks}, and gets {house.money(bet + lost)} back."


SECTION = Section(
    name="surrender",
    build=rules.SurrenderRules,
    page=EditorPage.MOVES,
    offer=Offer("Surrender", absent=_NOT_OFFERED),
    settings=(
        Setting(
            "surrender.against",
            "Surrender",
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
            "Could players surrender?",
            {
                "No": {"surrender": False},
                "Against any card": {"surrender": {"against": list(UP_CARDS)}},
                "Against all but an ace": {"surrender": {"against": [*"23456789T"]}},
            },
        ),
    ),
)
