"""Controller of a trainee's page, and of the list of answers behind a figure."""

from collections.abc import Collection
from datetime import date

from drills.registry import DRILLS
from trainer.exams.attempts import Outcome
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.questions.model import mistake_titles, skills_by_name
from trainer.records.answers import AnswerRow, Mode
from trainer.records.people import Trainee
from trainer.reports import personal_sheets
from trainer.reports.personal import answers_in, personal_of
from trainer.reports.scope import Scope
from trainer.site.notes import add_note
from trainer.site.roles import Right
from ui.exam.listings import mark_cell
from ui.exam.results import show_result
from ui.frames.form import FormScreen, fill_in
from ui.frames.tabbed import TabbedScreen, with_list_bar
from ui.question.review import review_answers
from ui.supervisor import goals
from ui.supervisor.context import SupervisorContext
from ui.supervisor.home_work import save_take_home
from ui.supervisor.reports.exports import export
from ui.supervisor.reports.personal_screen import PersonalScreen
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.cells import Column, LazyRows, Row, date_cell, seconds_cell
from ui.widgets.rows import RowsView


def _answer_columns() -> list[Column]:
    return [
        Column(tr("Day"), 1.4),
        Column(tr("Type"), 1),
        Column(tr("Skill"), 3.6),
        Column(tr("Time"), 0.9, is_figure=True),
        Column(tr("Result")),
        Column(tr("Mistake"), 3),
    ]


def open_page(context: SupervisorContext, trainee: Trainee) -> None:
    """Open a trainee's page. It covers all time, as a personnel record should."""
    app, scope = context.app, Scope(trainee.group or tr("No group"))

    def load(_: object = None) -> None:
        app.show_when_read(
            lambda records: personal_of(records, DRILLS, scope, trainee),
            screen,
            screen.show_personal,
        )

    def write_note() -> None:
        screen.turn_to("notes")
        form = FormScreen(
            tr("Note about {name}", name=trainee.label),
            [],
            {"note": fields.text(tr("Note"))},
            tr("Add the note"),
        )
        fill_in(
            app,
            form,
            lambda records, values: add_note(records, context.session, trainee.id, values["note"]),
            load,
        )

    def open_skill(row: int) -> None:
        if screen.personal:
            skill = list(personal_sheets.practised_skills(screen.personal))[row]
            open_answers(context, trainee, {skill.name}, skill.title, scope)

    def open_exam(row: int) -> None:
        if screen.personal and screen.personal.attempts[row].outcome is not Outcome.UNFINISHED:
            show_result(app, screen.personal.attempts[row].id)

    def read_note(row: int) -> None:
        if screen.personal:
            note = screen.personal.notes[row]
            context.read_out(tr("Note by {name}", name=note.supervisor), note.text)

    buttons = [
        Button(tr("Add a note…"), write_note),
        Button(tr("Set a goal…"), lambda: goals.set_one(context, trainee, load)),
        Button(tr("Take-home file…"), lambda: save_take_home(context, trainee)),
        Button(tr("Report…"), lambda: export(context, trainee), look=PRIMARY),
    ]
    buttons[0].setEnabled(context.may(Right.MANAGE) and not trainee.is_erased)
    for button in buttons[1:3]:
        button.setEnabled(context.may(Right.MANAGE) and not trainee.is_archived)
    screen = PersonalScreen(trainee.label, str(scope), buttons)
    screen.closed.connect(app.navigator.pop)
    openers = {"skills": open_skill, "exams": open_exam, "notes": read_note}
    screen.opened.connect(lambda tab, row: tab in openers and openers[tab](row))
    load()
    app.navigator.push(screen)


def open_answers(
    context: SupervisorContext,
    trainee: Trainee,
    skills: Collection[str],
    title: str,
    scope: Scope | None = None,
) -> None:
    """The misses come first, and the newest first among them."""
    app, ids = context.app, list[str]()
    scope = (scope or context.scope)._replace(group=trainee.group or tr("No group"))
    view = RowsView(tr("Answers"), _answer_columns(), tr("Loading…"))

    def show(rows: list[AnswerRow]) -> None:
        ordered = sorted(rows, key=lambda row: not row.correct)[::-1]
        ids[:] = [row.id for row in ordered]
        view.show_rows(
            LazyRows(len(ordered), lambda at: _answer_row(ordered[at])),
            tr("There are no answers in this period."),
        )
        view.selectRow(0)

    screen = TabbedScreen(
        f"{trainee.label}: {title}",
        dotted(str(scope), tr("Click an answer to see its table.")),
        {tr("Answers"): with_list_bar(view)},
    )
    screen.closed.connect(app.navigator.pop)
    view.opened.connect(lambda first: review_answers(app, ids, first))
    app.background.run(lambda records: answers_in(records, scope, trainee.id, skills), screen, show)
    app.navigator.push(screen)


def _answer_row(row: AnswerRow) -> Row:
    mode = Mode(row.mode).label
    return (
        date_cell(date.fromisoformat(row.day)),
        tr("{kind}, with help", kind=mode) if row.aided else mode,
        skills_by_name(DRILLS)[row.skill].title,
        seconds_cell(row.taken_ms),
        mark_cell(bool(row.correct)),
        mistake_titles(DRILLS).get(row.mistake, row.mistake) if row.mistake else "",
    )
