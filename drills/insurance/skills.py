"""The situations of the insurance drill."""

from drills.common.conditions import has_followers
from drills.common.skills import INSURANCE, about_limits, skill
from drills.insurance.answers import LEAST, MOST
from drills.staging import bets
from drills.staging.hands import ANY, TENS, of_kinds, ranks
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.cards import Cards, is_two_card_21
from trainer.engine.house import InsuranceMinimum
from trainer.i18n.messages import Message
from trainer.questions.model import Situation, in_family


def _asking(stage: Stage, *limits: str, up: Cards = (), script: Script | None = None) -> Situation:
    dealer = (stage.find.card(up or of_kinds(stage.house.insurance_against)),)
    # A blackjack would raise the question of even money first.
    play = Play(stage.find.two_cards(lambda cards: not is_two_card_21(cards)))
    staged = stage.run((script or Script())._replace(dealer=dealer, play=play)).until_dealt()
    limit = stage.pick(*limits or (MOST, MOST, LEAST))
    return staged.situation({"box": staged.number, "position": staged.position, "limit": limit})


def _minimum(stage: Stage) -> Situation:
    """Where the minimum is the same for every bet, the up card has to decide the answer."""
    rules = stage.house.insurance
    is_constant = rules is None or rules.minimum is not InsuranceMinimum.HALF_BET
    return _asking(stage, LEAST, up=ANY if is_constant and stage.one_in(3) else ())


def _table_minimum(stage: Stage) -> Situation:
    return _asking(stage, LEAST, MOST, script=Script(bet=bets.table_minimum))


def _not_offered(stage: Stage) -> Situation:
    offered = stage.house.insurance_against
    cards = tuple(card for card in ANY + ranks("999") if card.kind not in (*offered, "T"))
    return _asking(stage, up=cards)


SKILLS = in_family(
    INSURANCE,
    skill("insure-most", Message("Maximum insurance"), 4, lambda it: _asking(it, MOST), weight=2),
    skill("insure-least", Message("Minimum insurance"), 4, _minimum, weight=2),
    skill(
        "insure-odd-bet",
        Message("Insurance on an odd amount"),
        6,
        lambda it: _asking(it, script=Script(bet=bets.odd_bet)),
        weight=2,
    ),
    skill(
        "insure-ten-showing", Message("Insurance against a ten"), 4, lambda it: _asking(it, up=TENS)
    ),
    skill("insure-not-offered", Message("Insurance not offered"), 3, _not_offered),
    about_limits(
        skill("insure-table-minimum", Message("Insurance on a minimum bet"), 4, _table_minimum)
    ),
    skill(
        "insure-follower",
        Message("A follower's insurance"),
        5,
        lambda it: _asking(it, script=Script(is_follower=True)),
        has_followers,
    ),
)
