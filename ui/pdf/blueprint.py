"""The exam's blueprint on paper, for a notice board or an auditor."""

from trainer.blueprints.blueprint import Blueprint, ExamSection, needed
from trainer.blueprints.description import (
    all_tries_words,
    chance_table,
    coverage_words,
    length_words,
    needed_words,
    pace_words,
    tries_words,
)
from trainer.blueprints.forms import skill_counts
from trainer.engine.house import House
from trainer.exams.attempt_text import terms_words
from trainer.i18n.formats import number_text, percent_text
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import dotted
from trainer.questions.model import Drills, skills_by_name
from ui.pdf.blocks import Block, Grid, GridColumn, Heading, Text
from ui.pdf.document import write_document
from ui.pdf.writer import Target


def write_blueprint_sheet(
    target: Target,
    site: str,
    house: House,
    adapted: Blueprint,
    drills: Drills,
    *,
    is_sample: bool = False,
) -> None:
    blocks = _adaptive_rules(adapted) if adapted.adaptive else _fixed_rules(adapted)
    blocks += [Text(length_words(adapted, drills)), Text(coverage_words(adapted, drills, house))]
    if not adapted.adaptive:
        blocks += _sections(adapted)
    blocks += _chances(adapted)
    for section in adapted.sections:
        blocks += _skills(adapted, section, drills)
    write_document(
        target,
        tr("Exam settings"),
        blocks,
        subtitle=dotted(adapted.label, site, house.name),
        is_sample=is_sample,
    )


def _questions_column() -> GridColumn:
    return GridColumn(tr("Questions"), is_figure=True)


def _adaptive_rules(blueprint: Blueprint) -> list[Block]:
    return [
        Text(terms_words(blueprint)),
        _settings(blueprint, [(tr("Time limit"), pace_words(blueprint))]),
    ]


def _settings(blueprint: Blueprint, first: list[tuple[str, str]]) -> Grid:
    months = tr_plural("{count} month", "{count} months", blueprint.valid_months)
    rows = [*first, (tr("Attempts"), tries_words(blueprint)), (tr("Certificate valid for"), months)]
    return Grid([GridColumn(tr("Setting")), GridColumn(tr("Value"), 2)], rows)


def _fixed_rules(blueprint: Blueprint) -> list[Block]:
    rows = [
        (tr("Questions"), number_text(blueprint.questions)),
        (tr("Time limit"), f"{_minutes(blueprint.minutes)} ({pace_words(blueprint)})"),
        (tr("Pass mark"), f"{percent_text(blueprint.pass_percent)} ({needed_words(blueprint)})"),
    ]
    if blueprint.section_percent:
        rows.append((tr("Minimum in each section"), percent_text(blueprint.section_percent)))
    return [
        _settings(blueprint, rows),
        Text(
            tr(
                "Every exam has the same number of questions on each skill, and the same mix of "
                "easy and hard questions. The order is random. No question is asked twice."
            )
        ),
    ]


def _minutes(count: int) -> str:
    return tr_plural("{count} minute", "{count} minutes", count)


def _sections(blueprint: Blueprint) -> list[Block]:
    columns = [
        GridColumn(tr("Section"), 3),
        _questions_column(),
        GridColumn(tr("Correct answers needed"), 2, is_figure=True),
    ]
    rows = [
        (each.label, str(each.questions), str(needed(each.questions, blueprint.section_percent)))
        for each in blueprint.sections
    ]
    return [Heading(tr("Sections")), Grid(columns, rows)]


def _chances(blueprint: Blueprint) -> list[Block]:
    columns = [
        GridColumn(tr("Dealer's accuracy"), 3),
        GridColumn(tr("In one attempt"), is_figure=True),
        GridColumn(all_tries_words(blueprint), is_figure=True),
    ]
    return [
        Heading(tr("Chance of passing")),
        Text(
            tr(
                "These figures are for a dealer who finishes in time, "
                "and who has the same accuracy on every question."
            )
        ),
        Grid(columns, chance_table(blueprint)),
    ]


def _skills(adapted: Blueprint, section: ExamSection, drills: Drills) -> list[Block]:
    skills, counts = skills_by_name(drills), skill_counts(section, drills)
    rows = [
        (skills[name].title, tr("1 or more") if adapted.adaptive else str(counts.get(name, 0)))
        for name in section.skills
    ]
    return [Heading(section.label), Grid([GridColumn(tr("Skill"), 4), _questions_column()], rows)]
