"""Settings that are each readable, but cannot hold together."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from trainer.engine.money import Cents, figure


class Clash(NamedTuple):
    """An amount under `key` is not a multiple of the unit that `unit_key` sets."""

    key: str
    amount: Cents
    unit_key: str
    unit: Cents

    def clause(self, step_name: str = "bet_step") -> str:
        unit = "the smallest chip" if self.unit_key == "chips" else step_name
        return f"{figure(self.amount)} is not a multiple of {unit}, {figure(self.unit)}"


def clashes(values: Mapping[str, Any]) -> Iterator[Clash]:
    """Among values that are already read, by their keys. Any may be missing."""
    step = values.get("bet_step")
    if "chips" in values:
        smallest = values["chips"][0].value
        amounts = [("chips", chip.value) for chip in values["chips"]]
        amounts += [("bet_step", step)] if step else []
        amounts += [("side_bet.limits", limit) for limit in values.get("side_bet.limits", ())]
        for key, amount in amounts:
            if amount % smallest:
                yield Clash(key, amount, "chips", smallest)
    for limit in sorted({limit for table in values.get("limits", ()) for limit in table}):
        if step and limit % step:
            yield Clash("limits", limit, "bet_step", step)
