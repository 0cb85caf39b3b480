"""Changes to a blueprint's sections. The result is a draft, which may not pass its check."""

from itertools import count

from trainer.base.names import match_key
from trainer.blueprints.blueprint import Blueprint, ExamSection
from trainer.i18n.messages import tr
from trainer.questions.model import Drills, skills_by_name

_NEW_QUESTIONS = 10


def with_section(blueprint: Blueprint, index: int, section: ExamSection) -> Blueprint:
    sections = blueprint.sections
    return blueprint._replace(sections=(*sections[:index], section, *sections[index + 1 :]))


def with_new_section(blueprint: Blueprint) -> Blueprint:
    taken = {match_key(section.title) for section in blueprint.sections}
    titles = (
        tr("Section {number}", number=number) for number in count(len(blueprint.sections) + 1)
    )
    title = next(title for title in titles if match_key(title) not in taken)
    return blueprint._replace(
        sections=(*blueprint.sections, ExamSection(title, (), _NEW_QUESTIONS))
    )


def without_section(blueprint: Blueprint, index: int) -> Blueprint:
    sections = blueprint.sections
    return blueprint._replace(sections=sections[:index] + sections[index + 1 :])


def with_skill(blueprint: Blueprint, drills: Drills, skill: str, index: int | None) -> Blueprint:
    """Put a skill in one section, or in none, taking it from any other.

    Skills keep the drills' order, so that the order of ticking never changes an exam.
    """
    known = skills_by_name(drills)

    def changed(at: int, section: ExamSection) -> ExamSection:
        held = {*section.skills, skill} if at == index else set(section.skills) - {skill}
        return section._replace(skills=tuple(name for name in known if name in held))

    sections = tuple(changed(*each) for each in enumerate(blueprint.sections))
    return blueprint._replace(sections=sections)


def with_tidy_titles(blueprint: Blueprint) -> Blueprint:
    tidied = (each._replace(title=" ".join(each.title.split())) for each in blueprint.sections)
    return blueprint._replace(sections=tuple(tidied))
