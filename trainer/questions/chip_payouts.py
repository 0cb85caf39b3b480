"""Chips cut from the tray, and whether a dealer would have cut them so."""

from collections import Counter
from collections.abc import Iterable

from trainer.base.errors import Malformed
from trainer.engine.chips import Cut, as_chips
from trainer.engine.house import Chip, House
from trainer.engine.money import Cents
from trainer.i18n.formats import and_list
from trainer.i18n.messages import tr, tr_plural
from trainer.questions.model import Answer, Call, Question

_SPARE_CHIPS = 4


def gathered(handfuls: Iterable[tuple[Chip, int]]) -> Cut:
    """One run of each colour, largest first."""
    counts = Counter[Chip]()
    for chip, count in handfuls:
        counts[chip] += count
    return tuple(sorted(counts.items(), reverse=True))


def _cut_text(house: House, cut: Cut) -> str:
    """`2 × €25 and 1 × €2.50`."""
    return and_list(f"{count} × {house.money(chip.value)}" for chip, count in cut)


def clumsy_remark(house: House, cut: Cut, due: Cents) -> str:
    """A sentence about the right amount in far too many chips, and otherwise nothing.

    Paying colour for colour takes a few more than the fewest, and is good dealing.
    """
    if sum(chip.value * count for chip, count in cut) != due:
        return ""
    neat = as_chips(house, due)
    used, enough = _size(cut), _size(neat)
    if used <= max(2 * enough, enough + _SPARE_CHIPS):
        return ""
    return tr_plural(
        "The amount is correct, but you used {count} chip. You only need {chips}.",
        "The amount is correct, but you used {count} chips. You only need {chips}.",
        used,
        chips=_cut_text(house, neat),
    )


def _size(cut: Cut) -> int:
    return sum(count for _, count in cut)


def count_chips(question: Question, cut: Cut) -> Answer:
    """The answer of someone who clicks the chips, where the question asks how many."""
    wanted = question.framing.counted_chip
    if [chip.value for chip, _ in cut] != [wanted]:
        raise Malformed(tr("Click only {value} chips.", value=question.table.house.money(wanted)))
    return Answer(Call.COUNT, number=_size(cut))
