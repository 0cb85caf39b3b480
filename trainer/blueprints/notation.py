"""Blueprints as JSON values."""

from trainer.base.errors import Malformed
from trainer.base.names import LONGEST_NAME
from trainer.blueprints.blueprint import (
    BOUNDS,
    MOST_QUESTIONS,
    MOST_SECTIONS,
    Blueprint,
    ExamSection,
    Quota,
    are_quotas_sound,
)
from trainer.engine.notation import Json
from trainer.engine.reading import read_keys, read_list, read_text, read_whole, within
from trainer.i18n.messages import tr

_MOST_SKILLS = 1000


def write_blueprint(blueprint: Blueprint) -> Json:
    sections = [_write_section(each) for each in blueprint.sections]
    return {"sections": sections, **{field: getattr(blueprint, field) for field in BOUNDS}}


def _write_section(section: ExamSection) -> Json:
    """With no quotas there is no such key, as in the blueprints that were signed without one."""
    quotas = {"quotas": [each._asdict() for each in section.quotas]} if section.quotas else {}
    skills = list(section.skills)
    return {"title": section.title, "skills": skills, "questions": section.questions, **quotas}


def read_blueprint(json: object) -> Blueprint:
    """Skills are not looked up, so that an old exam can be read after the drills change."""
    keys = read_keys(json, Blueprint._fields)
    settings = {}
    for field, bound in BOUNDS.items():
        with within(field):
            settings[field] = read_whole(keys[field], bound.least, bound.most)
    with within("sections"):
        entries = read_list(keys["sections"], least=1, most=MOST_SECTIONS)
    sections = tuple(_read_section(entry, number) for number, entry in enumerate(entries, 1))
    return Blueprint(sections, **settings)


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
