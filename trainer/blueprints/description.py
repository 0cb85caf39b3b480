"""A blueprint as people read it, on the screen and on paper."""

from collections.abc import Collection
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from trainer.blueprints.adaptive import AdaptiveRule, usual_length
from trainer.blueprints.blueprint import (
    Blueprint,
    attempt_limit_text,
    days_apart_text,
    fewest_to_pass,
)
from trainer.blueprints.chances import SHOWN_ACCURACIES, chance_in_tries, pass_chance
from trainer.blueprints.forms import skill_counts
from trainer.blueprints.parts import skill_shares
from trainer.engine.house import House
from trainer.i18n.formats import percent_text
from trainer.i18n.messages import Message, tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.questions.model import Drills, Skill, skills_by_name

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
    return tr(
        "You need {needed} correct answers out of {asked} to pass.",
        needed=fewest_to_pass(blueprint),
        asked=blueprint.questions,
    )


def rule_words(rule: AdaptiveRule) -> str:
    return tr(
        "You answer {core} questions that cover every skill. Each wrong answer adds {block} more "
        "questions. When you have finished them all, you pass. You fail if you give {fails_at} "
        "wrong answers, or if you keep making the same mistake.",
        core=rule.core,
        block=rule.block,
        fails_at=rule.fails_at,
    )


def summary_words(adapted: Blueprint) -> str:
    if not (rule := adapted.adaptive):
        return needed_words(adapted)
    return tr(
        "{core} questions, and {block} more for each wrong answer. {fails_at} wrong answers fail.",
        core=rule.core,
        block=rule.block,
        fails_at=rule.fails_at,
    )


def length_words(blueprint: Blueprint, drills: Drills) -> str:
    """The usual and the longest time of an exam that is adapted to a house."""
    rule, skills = blueprint.adaptive, skills_by_name(drills)
    shares = skill_shares(blueprint, drills)
    seconds = sum(share * skills[name].target_seconds for name, share in shares.items())
    usual, longest = (usual_length(rule), rule.longest) if rule else (blueprint.questions,) * 2
    most_minutes = ceil(blueprint.allowed_ms(longest) / 60_000)
    return tr(
        "A good dealer answers about {usual} questions in {usual_minutes} min. "
        "The maximum is {longest} questions in {longest_minutes} min.",
        usual=usual,
        usual_minutes=min(ceil(usual * seconds / 60), most_minutes),
        longest=longest,
        longest_minutes=most_minutes,
    )


def uncovered_skills(adapted: Blueprint, drills: Drills, house: House) -> list[Skill]:
    """The house's skills that the exam never asks, apart from the groundwork for beginners."""
    asked = {
        name
        for section in adapted.sections
        for name in (section.skills if adapted.adaptive else skill_counts(section, drills))
    }
    examined = (drill for drill in drills.values() if drill.exam_questions)
    return [
        each for drill in examined for each in drill.skills_for(house) if each.name not in asked
    ]


def coverage_words(adapted: Blueprint, drills: Drills, house: House) -> str:
    if not (lacking := uncovered_skills(adapted, drills, house)):
        return tr("The exam covers every skill of {house}.", house=house.name)
    return tr_plural(
        "{count} skill is not covered: {names}.",
        "{count} skills are not covered: {names}.",
        len(lacking),
        names="; ".join(each.title for each in lacking),
    )


def pace_words(blueprint: Blueprint) -> str:
    if seconds := blueprint.allowed_ms(blueprint.questions) // (1000 * blueprint.questions):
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
            notes[name] = NOT_ASKED()
            if blueprint.adaptive:
                notes[name] = tr("Always asked")
            elif name in counts:
                notes[name] = tr_plural("{count} question", "{count} questions", counts[name])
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
