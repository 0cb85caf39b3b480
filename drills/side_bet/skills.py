"""The situations of the side-bet drill: one skill for each case of each kind."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache, partial

from drills.common.skills import skill
from drills.side_bet.answers import ask_about, case_of
from drills.staging.script import Play, Script
from drills.staging.stage import Stage
from trainer.engine.house import House, SideBet
from trainer.engine.side_bets.deals import Deal
from trainer.engine.side_bets.kind import Case, SideBetKind
from trainer.engine.side_bets.registry import SIDE_BET_KINDS
from trainer.engine.table import Move, Wager
from trainer.houses.edges import ways_by_match
from trainer.i18n.messages import ContextMessage
from trainer.questions.model import Difficulty, Family, Restage, Situation, Skill, in_family

_TIMES_THE_MINIMUM = {
    Difficulty.ROUND_BETS: (1, 2, 5, 10),
    Difficulty.ODD_BETS: (2, 3, 4, 5, 7, 10, 15, 25),
    Difficulty.MIXED_STACKS: range(3, 31),
    Difficulty.FULL_TABLE: range(3, 61),
}
_VARIATIONS_TRIED = 12

_Groups = Mapping[tuple[str, ...], list[tuple[Deal, float]]]


@lru_cache(maxsize=16)
def _deals_by_case(
    kind: SideBetKind, listed: tuple[str, ...], decks: int, draws_soft_17: bool
) -> Mapping[str, _Groups]:
    """Within a case, deals are grouped by what they win, or else by how they could mislead.

    Each group is asked equally often, so that rare wins and near misses come up.
    """
    found = defaultdict[str, defaultdict[tuple[str, ...], list[tuple[Deal, float]]]](
        lambda: defaultdict(list)
    )
    for deal, weight in kind.deals(decks, draws_soft_17):
        if weight:
            paid = kind.paid_on(deal, listed)
            group = paid or _misled_by(kind, deal, listed)
            found[kind.case_of(deal, listed).name][group].append((deal, float(weight)))
    return dict(found)


def _misled_by(kind: SideBetKind, deal: Deal, listed: tuple[str, ...]) -> tuple[str, ...]:
    """The misreadings that would make a dealer pay this losing bet."""
    seen = {each.code: each.sees(deal) or () for each in kind.misreadings}
    return tuple(code for code, outcomes in seen.items() if kind.first_listed([outcomes], listed))


def _groups(house: House, bet: SideBet, case: Case) -> _Groups:
    by_case = _deals_by_case(bet.kind, tuple(bet.pays), house.decks, house.dealer.draws_soft_17)
    return by_case.get(case.name, {})


def bets_with(house: House, kind: SideBetKind, case: Case) -> list[SideBet]:
    """With some pay tables, a bet can never win or never lose."""
    bets = (bet for bet in house.side_bets if bet.kind is kind and case.is_in(bet.pays))
    return [bet for bet in bets if case.wins is None or case.wins in _results(house, bet)]


def _results(house: House, bet: SideBet) -> set[bool]:
    matches = ways_by_match(bet.kind, house.decks, house.dealer.draws_soft_17)
    return {bool(bet.kind.first_listed(each, bet.pays)) for each in matches}


def _deal(stage: Stage, bet: SideBet, case: Case) -> Deal:
    deals, weights = zip(*stage.pick(*_groups(stage.house, bet, case).values()), strict=True)
    deal: Deal = stage.chance.choices(deals, weights)[0]
    kind, paid = bet.kind, bet.kind.paid_on(deal, bet.pays)
    varied = (kind.vary(deal, stage.chance) for _ in range(_VARIATIONS_TRIED))
    return next(
        (each for each in varied if sorted(kind.paid_on(each, bet.pays)) == sorted(paid)), deal
    )


def _dealt(kind: SideBetKind, case: Case, stage: Stage) -> Situation:
    bet = stage.pick(*bets_with(stage.house, kind, case))
    deal = _deal(stage, bet, case)
    stake = min(
        bet.limits.minimum * stage.pick(*_TIMES_THE_MINIMUM[stage.difficulty]), bet.limits.maximum
    )
    play = Play(deal.box, (Move.HIT,) * (len(deal.box) - 2))
    staged = stage.run(
        Script(
            deal.dealer,
            play,
            sides=((bet.id, stake),),
            keeps_suits=kind.has_suits,
            keeps_dealers_suits=kind.has_suits,
        )
    )
    situation = staged.situation(ask_about(staged.until_due(Wager.SIDE, side=bet.id).place))
    if case_of(situation) is not case:
        raise Restage
    return situation


def _skill(kind: SideBetKind, case: Case) -> Skill:
    attempt = partial(_dealt, kind, case)
    return skill(
        case.name,
        case.title,
        case.seconds,
        attempt,
        lambda house: bool(bets_with(house, kind, case)),
        case.weight,
    )


SKILLS = in_family(
    Family("side-bet", ContextMessage("Side bets", "group of skills")),
    *(_skill(kind, case) for kind in SIDE_BET_KINDS.values() for case in kind.cases),
)
