"""Lessons on chips, in the house's own."""

from trainer.engine.figures import grouped
from trainer.engine.house import House
from trainer.i18n.prose import listed

_BETWEEN_ROUNDS = "Make change only between rounds, before the first card is dealt."


def teach(skill: str, house: House) -> tuple[str, ...]:
    return {"chips-read": _read, "chips-break": _break, "chips-change": _change}[skill](house)


def _pair(house: House) -> tuple[int, int]:
    """Two everyday chips for an example, the larger a multiple of the smaller."""
    values = [chip.value for chip in house.chips]
    pairs = [(low, high) for low in values for high in values if high > low and not high % low]
    usual = [pair for pair in pairs if pair[0] >= house.limits[0].minimum]
    return (usual or pairs or [(values[0], values[0])])[0]


def _read(house: House) -> tuple[str, ...]:
    (low, high), money = _pair(house), house.money
    return (
        f"The chips here are {listed(money(chip.value) for chip in house.chips)}.",
        "Read a stack one colour at a time, from the largest down.",
        "Count in piles of five, and multiply by the chip's value.",
        f"Then add: 3 × {grouped(high)} and 2 × {grouped(low)} is {money(3 * high + 2 * low)}.",
    )


def _break(house: House) -> tuple[str, ...]:
    (low, high), money = _pair(house), house.money
    return (
        _BETWEEN_ROUNDS,
        "Read the stack first. What goes back must be worth exactly the same.",
        f"Change it colour by colour: one {money(high)} chip is {high // low} of {money(low)}.",
        f"So three of {money(high)} are {3 * high // low} of {money(low)}.",
    )


def _change(house: House) -> tuple[str, ...]:
    (low, high), money = _pair(house), house.money
    paid = max(high, 2 * low)
    return (
        _BETWEEN_ROUNDS,
        "The change is what was handed over, less the bet.",
        "Count up from the bet: to the next round figure, and then on to what was paid.",
        f"A bet of {money(low)} out of {money(paid)} leaves {money(paid - low)}.",
        "To check, add the bet and the change together.",
    )
