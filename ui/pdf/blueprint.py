"""The exam's blueprint on paper, for a notice board or an auditor."""

from pathlib import Path

from trainer.blueprints.blueprint import Blueprint, ExamSection, needed
from trainer.blueprints.description import (
    NOT_ASKED,
    all_tries_words,
    chance_table,
    needed_words,
    pace_words,
    tries_words,
)
from trainer.blueprints.forms import skill_counts
from trainer.engine.house import House
from trainer.i18n.prose import counted
from trainer.questions.model import Drills, skills_by_name
from ui.pdf.blocks import Block, Grid, GridColumn, Heading, Text
from ui.pdf.document import write_document

_QUESTIONS = GridColumn("Questions", is_figure=True)


def write_blueprint_sheet(
    file: Path,
    site: str,
    house: House,
    adapted: Blueprint,
    drills: Drills,
    *,
    is_sample: bool = False,
) -> None:
    blocks = [*_rules(adapted), *_sections(adapted), *_chances(adapted)]
    for section in adapted.sections:
        blocks += _skills(section, drills)
    write_document(
        file, "Exam blueprint", blocks, subtitle=f"{site} · {house.name}", is_sample=is_sample
    )


def _rules(blueprint: Blueprint) -> list[Block]:
    floor = blueprint.section_percent
    in_sections = f", and at least {floor}% in each section" if floor else ""
    return [
        Text(
            f"{counted(blueprint.questions, 'question')} in "
            f"{counted(blueprint.minutes, 'minute')}, which is {pace_words(blueprint)}. "
            f"The pass mark is {blueprint.pass_percent}%{in_sections}: {needed_words(blueprint)}."
        ),
        Text(
            f"{tries_words(blueprint)}. "
            f"A certificate is valid for {counted(blueprint.valid_months, 'month')}."
        ),
        Text(
            "Every exam has the same number of questions on each skill and the same spread of "
            "difficulty, in random order, with no question twice."
        ),
    ]


def _sections(blueprint: Blueprint) -> list[Block]:
    columns = [GridColumn("Section", 3), _QUESTIONS, GridColumn("Needed", is_figure=True)]
    rows = [
        (each.title, str(each.questions), str(needed(each.questions, blueprint.section_percent)))
        for each in blueprint.sections
    ]
    return [Heading("Sections"), Grid(columns, rows)]


def _chances(blueprint: Blueprint) -> list[Block]:
    columns = [
        GridColumn("Dealer's accuracy", 3),
        GridColumn("In one try", is_figure=True),
        GridColumn(all_tries_words(blueprint), is_figure=True),
    ]
    return [
        Heading("Chance of a pass"),
        Text("For a dealer who finishes in time and is equally likely to get each question right."),
        Grid(columns, chance_table(blueprint)),
    ]


def _skills(section: ExamSection, drills: Drills) -> list[Block]:
    skills, counts = skills_by_name(drills), skill_counts(section, drills)
    rows = [(skills[name].title, str(counts.get(name, NOT_ASKED))) for name in section.skills]
    return [Heading(section.title), Grid([GridColumn("Skill", 4), _QUESTIONS], rows)]
