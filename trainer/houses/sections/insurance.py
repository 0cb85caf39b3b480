"""What insurance pays, and how much may be staked on it."""

from trainer.engine import house as rules
from trainer.engine.bets import insurance_range
from trainer.engine.cards import parse_card, parse_cards
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents, write_odds
from trainer.engine.notation import Json
from trainer.engine.sentences import refusal_clause, up_cards_words
from trainer.engine.settlement import insurance_line
from trainer.engine.table import HOLDER, Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    EditorPage,
    FixedRule,
    Offer,
    Query,
    Section,
    Setting,
    Topic,
    choice,
)
from trainer.houses.edges import insurance_edges
from trainer.houses.examples import SIXTEEN, box, outcome, usual_bet, verdict
from trainer.i18n.prose import listed

_NOT_OFFERED = "Insurance is not offered."


def _pays_rule(house: House) -> str:
    if house.insurance is None or not house.insurance.pays:
        return _NOT_OFFERED
    offers = (
        f"{write_odds(odds)} against {up_cards_words([kind])}"
        for kind, odds in house.insurance.pays.items()
    )
    return f"Insurance pays {listed(offers)}, and is offered against no other card."


def _pays_example(house: House) -> str:
    bet = usual_bet(house)
    intro = f"A bet of {house.money(bet)} is fully insured, and the dealer makes a blackjack."
    return "\n".join([intro, _insured(house, bet, "AD KC"), _insured(house, bet, "KC AD")])


def _range_example(house: House) -> str:
    bet, table = usual_bet(house), house.limits[0]
    up_card = parse_card(f"{(house.insurance_against or 'A')[0]}D")
    allowed = insurance_range(house, table, up_card, box(Bet(bet), SIXTEEN), HOLDER)
    asks = f"At a table with a minimum of {house.money(table.minimum)}, a bet of {house.money(bet)}"
    if not isinstance(allowed, Limits):
        return f"{asks} asks to insure: {verdict(house, allowed)}."
    least, most = map(house.money, allowed)
    return f"{asks} may insure for {f'exactly {most}' if least == most else f'{least} to {most}'}."


def _insured(house: House, bet: Cents, dealer: str) -> str:
    cards = parse_cards(dealer)
    against = f"Against {up_cards_words(cards[0].kind)}"
    allowed = insurance_range(house, house.limits[0], cards[0], box(Bet(bet), SIXTEEN), HOLDER)
    if not isinstance(allowed, Limits):
        is_offered = cards[0].kind in house.insurance_against
        return f"{against}: {refusal_clause(house, allowed) if is_offered else 'no insurance'}."
    line = insurance_line(house, cards, box(Bet(bet, allowed.maximum), SIXTEEN), HOLDER)
    return f"{against}: {house.money(allowed.maximum)} {outcome(house, line.net if line else 0)}."


def _insurance(*up_cards: str, least: str = "smallest-chip") -> Json:
    pays = dict.fromkeys(up_cards, "2:1")
    return {"insurance": {"pays": pays, "minimum": least, "maximum": "half-bet"}}


SECTION = Section(
    name="insurance",
    build=rules.InsuranceRules,
    page=EditorPage.INSURANCE,
    offer=Offer("Insurance", absent=_NOT_OFFERED),
    settings=(
        Setting(
            "insurance.pays",
            "Insurance pays",
            kinds.INSURANCE_ODDS,
            _pays_rule,
            changes_payout=True,
            example=_pays_example,
            usual={"A": "2:1"},
            edges=insurance_edges,
        ),
        choice(
            "insurance.minimum",
            "The least insurance",
            {
                rules.InsuranceMinimum.HALF_TABLE_MINIMUM: (
                    "The least insurance is half the table minimum."
                ),
                rules.InsuranceMinimum.HALF_BET: (
                    "The least insurance is half the player's own bet."
                ),
                rules.InsuranceMinimum.SMALLEST_CHIP: "The least insurance is the smallest chip.",
            },
            changes_payout=True,
            example=_range_example,
            usual="smallest-chip",
            caution='Rules that let insurance run "from half to the bet" are read to the letter, '
            "with half the bet as the least. In most casinos it starts at the smallest chip.",
        ),
        choice(
            "insurance.maximum",
            "The most insurance",
            {
                rules.InsuranceMaximum.HALF_BET: "The most insurance is half the player's own bet.",
                rules.InsuranceMaximum.BET: (
                    "The most insurance is the whole of the player's own bet."
                ),
            },
            changes_payout=True,
            example=_range_example,
            usual="half-bet",
            caution="Most casinos stop at half the bet. Even if your printed rules seem to allow "
            "the whole bet, check what your tables really take.",
        ),
    ),
    rule_sheet={
        Topic.INSURANCE: (
            OTHER_SETTINGS,
            FixedRule(
                "Each player insures alone. The most rounds down to the smallest chip, "
                "and the least rounds up.",
                lambda house: house.insurance,
            ),
            FixedRule(
                "Insurance wins only on a dealer's blackjack, "
                "and stays in play when its hand is bust.",
                lambda house: house.insurance,
            ),
        )
    },
    queries=(
        Query(
            "insurance",
            "Insurance was…",
            {
                "Up to half, against an ace": _insurance("A"),
                "Exactly half, against an ace": _insurance("A", least="half-bet"),
                "Up to half, on an ace or a ten": _insurance("A", "T"),
                "Not offered": {"insurance": False},
            },
        ),
    ),
)
