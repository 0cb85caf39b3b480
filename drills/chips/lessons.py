"""The lesson of each skill with chips. The examples use the house's own chips."""

from trainer.engine.figures import grouped
from trainer.engine.house import House
from trainer.i18n.prose import listed
from trainer.questions.model import LessonLine, Lessons

_BETWEEN_ROUNDS = "Make change only between rounds, before the first card is dealt."


def _pair(house: House) -> tuple[int, int]:
    """Two everyday chips for an example, the larger a multiple of the smaller."""
    values = [chip.value for chip in house.chips]
    pairs = [(low, high) for low in values for high in values if high > low and not high % low]
    usual = [pair for pair in pairs if pair[0] >= house.limits[0].minimum]
    return (usual or pairs or [(values[0], values[0])])[0]


def _example_of_reading(house: House) -> str:
    low, high = _pair(house)
    total = house.money(3 * high + 2 * low)
    return f"Then add: 3 × {grouped(high)} and 2 × {grouped(low)} is {total}."


def _example_of_breaking(words: str, chips: int) -> LessonLine:
    def example(house: House) -> str:
        low, high = _pair(house)
        return words.format(high=house.money(high), count=chips * high // low, low=house.money(low))

    return example


def _example_of_change(house: House) -> str:
    (low, high), money = _pair(house), house.money
    paid = max(high, 2 * low)
    return f"A bet of {money(low)} out of {money(paid)} leaves {money(paid - low)}."


LESSONS: Lessons = {
    "chips-read": (
        lambda house: f"The chips here are {listed(house.money(it.value) for it in house.chips)}.",
        "Read a stack one colour at a time, from the largest down.",
        "Count in piles of five, and multiply by the chip's value.",
        _example_of_reading,
    ),
    "chips-break": (
        _BETWEEN_ROUNDS,
        "Read the stack first. What goes back must be worth exactly the same.",
        _example_of_breaking("Change it colour by colour: one {high} chip is {count} of {low}.", 1),
        _example_of_breaking("So three of {high} are {count} of {low}.", 3),
    ),
    "chips-change": (
        _BETWEEN_ROUNDS,
        "The change is what was handed over, less the bet.",
        "Count up from the bet: to the next round figure, and then on to what was paid.",
        _example_of_change,
        "To check, add the bet and the change together.",
    ),
}
