"""Blueprints as JSON values."""

from fractions import Fraction

from trainer.base.errors import Malformed
from trainer.base.names import LONGEST_NAME
from trainer.blueprints.adaptive import FOLLOW_UPS, AdaptiveRule
from trainer.blueprints.blueprint import (
    BOUNDS,
    MOST_QUESTIONS,
    MOST_SECTIONS,
    Blueprint,
    ExamSection,
    Quota,
    are_quotas_sound,
    fewest_to_pass,
)
from trainer.blueprints.chances import SHOWN_ACCURACIES, pass_chance
from trainer.blueprints.description import uncovered_skills
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.engine.reading import read_keys, read_list, read_text, read_whole, within
from trainer.i18n.messages import tr
from trainer.questions.model import Drills

_MOST_SKILLS = 1000


def write_blueprint(blueprint: Blueprint) -> Json:
    """A key that the first release lacked is left out while it has its default."""
    value = blueprint._asdict() | {
        "sections": [_write_section(each) for each in blueprint.sections],
        "adaptive": blueprint.adaptive and blueprint.adaptive._asdict(),
    }
    defaults = Blueprint._field_defaults
    return {key: each for key, each in value.items() if (key, each) not in defaults.items()}


def _write_section(section: ExamSection) -> Json:
    """With no quotas there is no such key, as in the blueprints that were signed without one."""
    quotas = {"quotas": [each._asdict() for each in section.quotas]} if section.quotas else {}
    skills = list(section.skills)
    return {"title": section.title, "skills": skills, "questions": section.questions, **quotas}


def read_blueprint(json: object) -> Blueprint:
    """Skills are not looked up, so that an old exam can be read after the drills change."""
    defaults = Blueprint._field_defaults
    required = tuple(each for each in Blueprint._fields if each not in defaults)
    keys = {**defaults, **read_keys(json, required, tuple(defaults))}
    settings: Json = {}
    for field, bound in BOUNDS.items():
        with within(field):
            settings[field] = read_whole(keys[field], bound.least, bound.most)
    for field in ("id", "name"):
        with within(field):
            settings[field] = keys[field] and read_text(keys[field], longest=LONGEST_NAME)
    with within("sections"):
        entries = read_list(keys["sections"], least=1, most=MOST_SECTIONS)
    sections = tuple(_read_section(entry, number) for number, entry in enumerate(entries, 1))
    return Blueprint(
        sections, adaptive=keys["adaptive"] and _read_rule(keys["adaptive"]), **settings
    )


def _read_rule(value: object) -> AdaptiveRule:
    with within("adaptive"):
        keys = read_keys(value, AdaptiveRule._fields)
        return AdaptiveRule._make(
            read_whole(keys[each], FOLLOW_UPS, _MOST_SKILLS) for each in AdaptiveRule._fields
        )


def _read_section(value: object, number: int) -> ExamSection:
    with within(tr("Section {number}", number=number)):
        keys = read_keys(value, ("title", "skills", "questions"), ("quotas",))
        skills = read_list(keys["skills"], least=1, most=_MOST_SKILLS)
        return ExamSection(
            read_text(keys["title"], longest=LONGEST_NAME),
            tuple(read_text(name, longest=LONGEST_NAME) for name in skills),
            read_whole(keys["questions"], 1, MOST_QUESTIONS),
            _read_quotas(keys["quotas"]) if "quotas" in keys else (),
        )


def _read_quotas(value: object) -> tuple[Quota, ...]:
    with within("quotas"):
        entries = [read_keys(each, Quota._fields) for each in read_list(value, least=1, most=99)]
        quotas = tuple(
            Quota(
                read_text(each["drill"], longest=LONGEST_NAME), read_whole(each["percent"], 1, 99)
            )
            for each in entries
        )
        if not are_quotas_sound(quotas):
            raise Malformed(tr("Name each drill once, and keep the total under 100%."))
        return quotas


def write_summary(adapted: Blueprint, drills: Drills, house: House) -> Json:
    """What the command `blueprint` prints."""
    fixed = {"kind": "fixed", "questions": adapted.questions, "needed": fewest_to_pass(adapted)}
    rule = adapted.adaptive
    chances = {
        str(each): round(float(pass_chance(adapted, Fraction(each, 100))), 8)
        for each in SHOWN_ACCURACIES
    }
    return {
        **({"kind": "adaptive", **rule._asdict()} if rule else fixed),
        "name": adapted.label,
        "chances": chances,
        "not_covered": [each.name for each in uncovered_skills(adapted, drills, house)],
    }
