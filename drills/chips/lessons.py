"""The lesson of each skill with chips. The examples use the house's own chips."""

from trainer.engine.house import House
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Lessons

_BETWEEN_ROUNDS = Message("Change money only between rounds, before the first card is dealt.")


def _pair(house: House) -> tuple[int, int]:
    """Two everyday chips for an example, the larger a multiple of the smaller."""
    values = [chip.value for chip in house.chips]
    pairs = [(low, high) for low in values for high in values if high > low and not high % low]
    usual = [pair for pair in pairs if pair[0] >= house.limits[0].minimum]
    return (usual or pairs or [(values[0], values[0])])[0]


def _chip_values(house: House) -> str:
    values = and_list(house.money(chip.value) for chip in house.chips)
    return tr("The chip values in this house are {values}.", values=values)


def _example_of_reading(house: House) -> str:
    (low, high), money = _pair(house), house.money
    added = f"3 × {money(high)} + 2 × {money(low)} = {money(3 * high + 2 * low)}"
    return tr("Then add the amounts. Example: {sum}.", sum=added)


def _example_of_breaking(house: House) -> str:
    (low, high), money = _pair(house), house.money
    one, three = (f"{n} × {money(high)} = {n * high // low} × {money(low)}" for n in (1, 3))
    # Translators: {first} and {second} are sums, such as "1 × €25 = 5 × €5".
    return tr("Example: {first}, so {second}.", first=one, second=three)


def _example_of_change(house: House) -> str:
    (low, high), money = _pair(house), house.money
    paid = max(high, 2 * low)
    return tr(
        "Example: the player gives you {paid} and bets {bet}. The change is {change}.",
        paid=money(paid),
        bet=money(low),
        change=money(paid - low),
    )


LESSONS: Lessons = {
    "chips-read": (
        _chip_values,
        Message("Count a stack one colour at a time. Start with the highest value."),
        Message(
            "Count the chips in piles of five. Multiply the number of chips by the chip's value."
        ),
        _example_of_reading,
    ),
    "chips-break": (
        _BETWEEN_ROUNDS,
        Message("Count the stack first. The new chips must have exactly the same value."),
        Message("Change one colour at a time."),
        _example_of_breaking,
    ),
    "chips-mixed": (
        _chip_values,
        Message("Players do not always sort their chips. A high chip can lie under a low one."),
        Message("Read the colours from the edges. Count all the chips of the highest value first."),
        _example_of_reading,
    ),
    "chips-colour-up": (
        _BETWEEN_ROUNDS,
        Message("Cut the small chips into piles of five, and say their total."),
        Message(
            "Put the larger chips beside them. The player keeps any small chips that are left."
        ),
        _example_of_breaking,
    ),
    "chips-buy-in": (
        _BETWEEN_ROUNDS,
        Message("The player puts the cash on the table. Count it there, and say the amount."),
        Message(
            "Cut the larger chips first. Subtract them from the cash, and give the rest in the "
            "smaller chips."
        ),
        Message("Check your answer: all the chips together must equal the cash."),
    ),
    "chips-change": (
        _BETWEEN_ROUNDS,
        Message("The change is the amount that the player gave you, minus the bet."),
        Message(
            "Count up from the bet to the next round amount. "
            "Then count up to the amount that the player gave you."
        ),
        _example_of_change,
        Message(
            "Check your answer: the bet plus the change must equal the amount that the "
            "player gave you."
        ),
    ),
}
