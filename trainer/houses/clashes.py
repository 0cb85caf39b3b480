"""Settings that are each readable, but cannot hold together."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from trainer.engine.house import Limits
from trainer.engine.money import LARGEST_AMOUNT, UNIT, Cents, figure
from trainer.engine.reading import why_not_limits

_MOST_STAKES_IN_A_QUESTION = 12
"""Four doubled hands, and a bonus on each."""


class Clash(NamedTuple):
    key: str
    clause: str
    other_key: str
    """The setting that could be changed instead, or `key` again."""


def clashes(values: Mapping[str, Any], step_name: str = "bet_step") -> Iterator[Clash]:
    """Among values that are already read, by their keys. Any may be missing."""
    step, tables = values.get("bet_step"), values.get("limits", ())
    side_limits = [values["side_bet.limits"]] if "side_bet.limits" in values else []
    for key, ranges in (("limits", tables), ("side_bet.limits", side_limits)):
        yield from (Clash(key, clause, key) for clause in map(why_not_limits, ranges) if clause)
    if "chips" in values:
        smallest = values["chips"][0].value
        amounts = [("chips", chip.value) for chip in values["chips"]]
        amounts += [("bet_step", step)] if step else []
        amounts += [("side_bet.limits", limit) for each in side_limits for limit in each]
        for key, amount in amounts:
            if amount % smallest:
                clause = _not_a_multiple(amount, "the smallest chip", smallest)
                effect = "" if key == "chips" else ", so these chips cannot make these bets"
                yield Clash(key, clause + effect, "chips")
    yield from _too_large(values, [*tables, *side_limits])
    for limit in sorted({limit for table in tables for limit in table}):
        if step and limit % step:
            yield Clash("limits", _not_a_multiple(limit, step_name, step), "bet_step")


def _too_large(values: Mapping[str, Any], ranges: Sequence[Limits]) -> Iterator[Clash]:
    """A trainee must be able to type any payout, and the change for any chip."""
    odds = [values.get(key, 0) for key in ("blackjack.pays", "three_sevens.pays")]
    for key in ("insurance.pays", "side_bet.pays"):
        odds += values.get(key, {}).values()
    most = int(LARGEST_AMOUNT / (_MOST_STAKES_IN_A_QUESTION * max(1, *odds))) // UNIT * UNIT
    chips = [chip.value for chip in values.get("chips", ())]
    for key, amounts in (("limits", [max(each) for each in ranges]), ("chips", chips)):
        if max(amounts, default=0) > most:
            yield Clash(key, f"at these odds, no amount may be over {figure(most)}", key)


def _not_a_multiple(amount: Cents, unit_name: str, unit: Cents) -> str:
    return f"{figure(amount)} is not a multiple of {unit_name}, {figure(unit)}"
