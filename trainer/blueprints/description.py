"""A blueprint as people read it, on the screen and on paper."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import NamedTuple

from trainer.blueprints.blueprint import Blueprint, needed
from trainer.blueprints.chances import SHOWN_ACCURACIES, chance_in_tries, pass_chance
from trainer.blueprints.forms import skill_counts
from trainer.engine.house import House
from trainer.i18n.prose import counted, listed, quoted
from trainer.questions.model import Drills

NOT_ASKED = "not asked"


class ChanceWords(NamedTuple):
    accuracy: str
    in_one_try: str
    in_all_tries: str


def chance_words(chance: Fraction) -> str:
    """To the nearest tenth, but never a certainty that is not one."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if tenths == 0 and chance > 0:
        return "<0.1%"
    if tenths == 1000 and chance < 1:
        return ">99.9%"
    return f"{tenths // 10}.{tenths % 10}%"


def chance_table(blueprint: Blueprint) -> list[ChanceWords]:
    return [
        ChanceWords(
            f"{percent}%",
            chance_words(pass_chance(blueprint, Fraction(percent, 100))),
            chance_words(chance_in_tries(blueprint, Fraction(percent, 100))),
        )
        for percent in SHOWN_ACCURACIES
    ]


def needed_words(blueprint: Blueprint) -> str:
    """`57 of 60 needed`. The sections' marks together can ask for more than the pass mark."""
    floors = sum(needed(each.questions, blueprint.section_percent) for each in blueprint.sections)
    fewest = max(needed(blueprint.questions, blueprint.pass_percent), floors)
    return f"{fewest} of {blueprint.questions} needed"


def pace_words(blueprint: Blueprint) -> str:
    seconds = 60 * blueprint.minutes // blueprint.questions
    return f"{counted(seconds, 'second') if seconds else 'under a second'} a question"


def all_tries_words(blueprint: Blueprint) -> str:
    return "In all tries" if blueprint.tries == 1 else f"In {blueprint.tries} tries"


def tries_words(blueprint: Blueprint) -> str:
    tries, days = counted(blueprint.tries, "try", "tries"), counted(blueprint.tries_days, "day")
    apart = f", at least {counted(blueprint.days_apart, 'day')} apart"
    return f"At most {tries} in {days}{apart if blueprint.days_apart else ''}"


def adaptation_words(blueprint: Blueprint, adapted: Blueprint, drills: Drills) -> str:
    """What each section comes to in a house, and what falls away."""
    sections = " · ".join(
        f"{each.title} {needed(each.questions, adapted.section_percent)} of {each.questions}"
        for each in adapted.sections
    )
    changes = " ".join(_changes(blueprint, adapted, drills))
    return f"{sections}\n{changes or 'Every skill that is ticked is asked.'}"


def _changes(blueprint: Blueprint, adapted: Blueprint, drills: Drills) -> Iterator[str]:
    kept = {section.title for section in adapted.sections}
    if gone := [quoted(each.title) for each in blueprint.sections if each.title not in kept]:
        yield f"The questions of {listed(gone)} go to the other sections."
    offered = _skill_total(adapted)
    if dropped := _skill_total(blueprint) - offered:
        yield f"This house's exam leaves out {counted(dropped, 'skill')}."
    if unasked := offered - sum(len(skill_counts(each, drills)) for each in adapted.sections):
        yield f"There are too few questions to reach {counted(unasked, 'skill')}."


def _skill_total(blueprint: Blueprint) -> int:
    return sum(len(section.skills) for section in blueprint.sections)


def skill_notes(
    blueprint: Blueprint,
    index: int,
    adapted: Blueprint | None,
    drills: Drills,
    house: House,
    left_out: Collection[str],
) -> dict[str, str]:
    """What becomes of each skill, as seen from one section of a draft."""
    notes = {}
    for section in adapted.sections if adapted else ():
        counts = skill_counts(section, drills)
        for name in section.skills:
            notes[name] = counted(counts[name], "question") if name in counts else NOT_ASKED
    notes |= dict.fromkeys(left_out, "left out here")
    for drill in drills.values():
        offered = drill.skills_for(house)
        notes |= {each.name: "not in this house" for each in drill.skills if each not in offered}
    for at, section in enumerate(blueprint.sections):
        if at != index:
            notes |= dict.fromkeys(section.skills, f"in {section.title or 'another section'}")
    return notes
