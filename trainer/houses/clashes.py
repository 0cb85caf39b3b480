"""Finds settings that are each readable, but cannot hold together."""

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from trainer.engine.house import Limits
from trainer.engine.money import LARGEST_AMOUNT, UNIT, Cents, regional_figure
from trainer.engine.reading import why_not_limits
from trainer.houses.declarations import Clash, Section
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences

_MOST_STAKES_IN_A_QUESTION = 12
"""Four doubled hands, and a bonus on each."""


def clashes(values: Mapping[str, Any], sections: Sequence[Section]) -> Iterator[Clash]:
    """`values` are already read, and any of them may be missing."""
    settings = (setting for section in sections for setting in section.settings)
    types = {each.key: each.value_type for each in settings if each.key in values}
    ranges = [(key, each) for key in types for each in types[key].ranges(values[key])]
    odds = [each for key in types for each in types[key].odds(values[key])]
    highest_odds = max([Fraction(1), *odds])
    for key, limits in ranges:
        if cause := why_not_limits(limits):
            yield Clash(key, cause, key)
    chips = [chip.value for chip in values.get("chips", ())]
    if chips:
        yield from _not_in_chips(chips, values.get("bet_step"), ranges)
    # A trainee must be able to type any payout, and the change for any chip.
    most = int(LARGEST_AMOUNT / (_MOST_STAKES_IN_A_QUESTION * highest_odds)) // UNIT * UNIT
    for key, amounts in (("limits", [max(each) for _, each in ranges]), ("chips", chips)):
        if max(amounts, default=0) > most:
            yield Clash(
                key,
                tr(
                    "With these odds, no amount may be more than {maximum}.",
                    maximum=regional_figure(most),
                ),
                key,
            )
    for section in sections:
        yield from section.clashes(values)


def _not_in_chips(
    chips: list[Cents], step: Cents | None, ranges: list[tuple[str, Limits]]
) -> Iterator[Clash]:
    """Table limits are left out, because they are checked against the bet step."""
    amounts = [("chips", chip) for chip in chips]
    amounts += [("bet_step", step)] if step else []
    amounts += [(key, limit) for key, limits in ranges if key != "limits" for limit in limits]
    for key, amount in amounts:
        if amount % chips[0]:
            cause = tr(
                "{amount} is not a multiple of the smallest chip, {chip}.",
                amount=regional_figure(amount),
                chip=regional_figure(chips[0]),
            )
            effect = "" if key == "chips" else tr("These chips cannot make these bets.")
            yield Clash(key, sentences(cause, effect), "chips")
