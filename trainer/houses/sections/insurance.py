"""What insurance pays, and how much may be staked on it."""

from trainer.engine import house as rules
from trainer.engine.bets import insurance_range
from trainer.engine.cards import parse_card, parse_cards
from trainer.engine.house import House, Limits
from trainer.engine.money import Cents, write_odds
from trainer.engine.notation import Json
from trainer.engine.sentences import refusal_sentence
from trainer.engine.settlement import insurance_line
from trainer.engine.table import HOLDER, Bet
from trainer.houses import kinds
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    Condition,
    EditorPage,
    FixedRule,
    Offer,
    Query,
    Reply,
    Section,
    Setting,
    Topic,
    choice,
)
from trainer.houses.edges import insurance_edges
from trainer.houses.examples import SIXTEEN, box, dealer_shows, usual_bet, verdict
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences

_NOT_OFFERED = Message("Insurance is not offered.")


_PAYS = {
    "A": Message("Insurance pays {odds} against an ace."),
    "T": Message("Insurance pays {odds} against a ten or a face card."),
}


def _pays_rule(house: House) -> str:
    if house.insurance is None or not house.insurance.pays:
        return _NOT_OFFERED()
    offers = (_PAYS[kind](odds=write_odds(odds)) for kind, odds in house.insurance.pays.items())
    return sentences(*offers, tr("Insurance is not offered against any other card."))


def _pays_example(house: House) -> str:
    bet = usual_bet(house)
    intro = tr(
        "A player bets {bet} and takes the maximum insurance. The dealer makes a blackjack.",
        bet=house.money(bet),
    )
    return "\n".join([intro, _insured(house, bet, "AD KC"), _insured(house, bet, "KC AD")])


def _range_example(house: House) -> str:
    bet, table = usual_bet(house), house.limits[0]
    up_card = parse_card(f"{(house.insurance_against or 'A')[0]}D")
    allowed = insurance_range(house, table, up_card, box(Bet(bet), SIXTEEN), HOLDER)
    asks = tr(
        "The table minimum is {minimum}. A player with a bet of {bet} asks for insurance.",
        minimum=house.money(table.minimum),
        bet=house.money(bet),
    )
    if not isinstance(allowed, Limits):
        return verdict(house, asks, allowed)
    least, most = map(house.money, allowed)
    if least == most:
        return sentences(asks, tr("The insurance must be exactly {amount}.", amount=most))
    return sentences(
        asks, tr("The insurance may be from {minimum} to {maximum}.", minimum=least, maximum=most)
    )


def _insured(house: House, bet: Cents, dealer: str) -> str:
    cards = parse_cards(dealer)
    shown = dealer_shows(cards[0].kind)
    allowed = insurance_range(house, house.limits[0], cards[0], box(Bet(bet), SIXTEEN), HOLDER)
    if not isinstance(allowed, Limits):
        is_offered = cards[0].kind in house.insurance_against
        return sentences(shown, refusal_sentence(house, allowed) if is_offered else _NOT_OFFERED())
    line = insurance_line(house, cards, box(Bet(bet, allowed.maximum), SIXTEEN), HOLDER)
    return sentences(
        shown,
        tr(
            "Insurance of {insurance} wins {amount}.",
            insurance=house.money(allowed.maximum),
            amount=house.money(line.net if line else 0),
        ),
    )


def _insurance(*up_cards: str, least: str = "smallest-chip") -> Json:
    pays = dict.fromkeys(up_cards, "2:1")
    return {"insurance": {"pays": pays, "minimum": least, "maximum": "half-bet"}}


SECTION = Section(
    name="insurance",
    build=rules.InsuranceRules,
    page=EditorPage.INSURANCE,
    offer=Offer(Message("Insurance"), absent=_NOT_OFFERED),
    settings=(
        Setting(
            "insurance.pays",
            Message("Insurance pays"),
            kinds.INSURANCE_ODDS,
            _pays_rule,
            changes_payout=True,
            example=_pays_example,
            usual={"A": "2:1"},
            edges=insurance_edges,
        ),
        choice(
            "insurance.minimum",
            Message("Minimum insurance"),
            {
                rules.InsuranceMinimum.HALF_TABLE_MINIMUM: (
                    Message("The minimum insurance is half of the table minimum.")
                ),
                rules.InsuranceMinimum.HALF_BET: (
                    Message("The minimum insurance is half of the player's own bet.")
                ),
                rules.InsuranceMinimum.SMALLEST_CHIP: Message(
                    "The minimum insurance is the smallest chip."
                ),
            },
            changes_payout=True,
            example=_range_example,
            usual="smallest-chip",
            caution=Message(
                'Some rules allow insurance "from half to the bet". The app reads this exactly, '
                "so the minimum is half of the bet. "
                "In most casinos, the minimum is the smallest chip."
            ),
        ),
        choice(
            "insurance.maximum",
            Message("Maximum insurance"),
            {
                rules.InsuranceMaximum.HALF_BET: Message(
                    "The maximum insurance is half of the player's own bet."
                ),
                rules.InsuranceMaximum.BET: (
                    Message("The maximum insurance is the player's whole bet.")
                ),
            },
            changes_payout=True,
            example=_range_example,
            usual="half-bet",
            caution=Message(
                "In most casinos, the maximum is half of the bet. If your printed rules seem to "
                "allow the whole bet, check what your tables really accept."
            ),
        ),
        choice(
            "insurance.lost",
            Message("Lost insurance"),
            {
                rules.LostInsurance.AT_END: Message("Take lost insurance at the end of the round."),
                rules.LostInsurance.AFTER_PEEK: Message(
                    "If you peek and have no blackjack, take the insurance at once."
                ),
            },
            only_if=Condition("dealer.hole_card", lambda house: bool(house.peeks_under)),
            example=None,
            default="at-end",
        ),
    ),
    rule_sheet={
        Topic.INSURANCE: (
            OTHER_SETTINGS,
            FixedRule(
                Message(
                    "Each player decides about insurance alone. "
                    "Round the maximum down to the smallest chip, and round the minimum up."
                ),
                lambda house: house.insurance,
            ),
            FixedRule(
                Message(
                    "Insurance wins only if the dealer has a blackjack. "
                    "It stays in play if the player's hand is bust."
                ),
                lambda house: house.insurance,
            ),
        )
    },
    queries=(
        Query(
            "insurance",
            Message("How much insurance was allowed?"),
            {
                "Up to half, against an ace": Reply(
                    Message("Up to half, against an ace"), _insurance("A")
                ),
                "Exactly half, against an ace": Reply(
                    Message("Exactly half, against an ace"), _insurance("A", least="half-bet")
                ),
                "Up to half, on an ace or a ten": Reply(
                    Message("Up to half, against an ace or a ten"), _insurance("A", "T")
                ),
                "Not offered": Reply(Message("Not offered"), {"insurance": False}),
            },
        ),
    ),
)
