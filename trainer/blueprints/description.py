"""A blueprint as people read it, on the screen and on paper."""

from collections.abc import Collection, Iterator
from fractions import Fraction
from typing import NamedTuple

from trainer.blueprints.blueprint import Blueprint, attempt_limit_text, days_apart_text, needed
from trainer.blueprints.chances import SHOWN_ACCURACIES, chance_in_tries, pass_chance
from trainer.blueprints.forms import skill_counts
from trainer.engine.house import House
from trainer.i18n.formats import and_list, percent_text
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.i18n.prose import quoted, sentences
from trainer.questions.model import Drills

NOT_ASKED = Message("Not asked")


class ChanceWords(NamedTuple):
    accuracy: str
    in_one_try: str
    in_all_tries: str


def chance_words(chance: Fraction) -> str:
    """To the nearest tenth, but never a certainty that is not one."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if tenths == 0 and chance > 0:
        return f"<{percent_text(0.1, 1)}"
    if tenths == 1000 and chance < 1:
        return f">{percent_text(99.9, 1)}"
    return percent_text(tenths / 10, 1)


def chance_table(blueprint: Blueprint) -> list[ChanceWords]:
    return [
        ChanceWords(
            percent_text(percent),
            chance_words(pass_chance(blueprint, Fraction(percent, 100))),
            chance_words(chance_in_tries(blueprint, Fraction(percent, 100))),
        )
        for percent in SHOWN_ACCURACIES
    ]


def needed_words(blueprint: Blueprint) -> str:
    """The sections' marks together can ask for more than the pass mark."""
    floors = sum(needed(each.questions, blueprint.section_percent) for each in blueprint.sections)
    fewest = max(needed(blueprint.questions, blueprint.pass_percent), floors)
    return tr(
        "You need {needed} correct answers out of {asked} to pass.",
        needed=fewest,
        asked=blueprint.questions,
    )


def pace_words(blueprint: Blueprint) -> str:
    if seconds := 60 * blueprint.minutes // blueprint.questions:
        return tr_plural(
            "{count} second for each question", "{count} seconds for each question", seconds
        )
    return tr("Less than 1 second for each question")


def all_tries_words(blueprint: Blueprint) -> str:
    if blueprint.tries == 1:
        return tr("In all attempts")
    return tr_plural("In {count} attempt", "In {count} attempts", blueprint.tries)


def tries_words(blueprint: Blueprint) -> str:
    return sentences(
        attempt_limit_text(blueprint), days_apart_text(blueprint) if blueprint.days_apart else ""
    )


def adaptation_words(blueprint: Blueprint, adapted: Blueprint, drills: Drills) -> str:
    """What each section comes to in a house, and what falls away."""
    sections = " · ".join(
        tr(
            "{section}: {needed} of {asked}",
            section=each.label,
            needed=needed(each.questions, adapted.section_percent),
            asked=each.questions,
        )
        for each in adapted.sections
    )
    changes = " ".join(_changes(blueprint, adapted, drills))
    return "\n".join([sections, changes or tr("The exam asks about every ticked skill.")])


def _changes(blueprint: Blueprint, adapted: Blueprint, drills: Drills) -> Iterator[str]:
    kept = {section.title for section in adapted.sections}
    if gone := [quoted(each.label) for each in blueprint.sections if each.title not in kept]:
        yield tr(
            "These sections cannot be asked, so their questions go to other sections: {names}.",
            names=and_list(gone),
        )
    offered = _skill_total(adapted)
    if dropped := _skill_total(blueprint) - offered:
        yield tr_plural(
            "In this house, the exam leaves out {count} skill.",
            "In this house, the exam leaves out {count} skills.",
            dropped,
        )
    if unasked := offered - sum(len(skill_counts(each, drills)) for each in adapted.sections):
        yield tr_plural(
            "There are too few questions, so {count} skill is not asked.",
            "There are too few questions, so {count} skills are not asked.",
            unasked,
        )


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
            notes[name] = (
                tr_plural("{count} question", "{count} questions", counts[name])
                if name in counts
                else NOT_ASKED()
            )
    notes |= dict.fromkeys(left_out, tr("Left out at this site"))
    for drill in drills.values():
        offered = drill.skills_for(house)
        notes |= {
            each.name: tr("Not in this house") for each in drill.skills if each not in offered
        }
    for at, section in enumerate(blueprint.sections):
        if at != index:
            notes |= dict.fromkeys(
                section.skills, tr("Section: {name}", name=section.label or at + 1)
            )
    return notes
