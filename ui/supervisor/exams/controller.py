"""The list of exams, and the forms that start, resume, reopen and void one."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.exams import invigilation
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.attempts import Attempt, Outcome, all_attempts
from trainer.exams.chain import given_answers
from trainer.exams.class_exams import ClassExam, open_class_exam, open_class_exams
from trainer.exams.secrecy import live_exams
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import moment_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted, sentences
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.blueprints import site_blueprints
from trainer.site.roles import Right
from trainer.site.settings import the_site
from trainer.sync.exam_notes import pass_on_decisions
from ui.app.screen import Screen
from ui.exam.listings import attempts_listing
from ui.exam.results import show_result
from ui.exam.sitting import SittingController
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.list_page import ListPage, RowAction
from ui.house_editor.controller import confirm_rules
from ui.supervisor.context import SupervisorContext
from ui.supervisor.exams.certificates import sign_off
from ui.supervisor.exams.dates import ask_for_date, asks_about_today
from ui.supervisor.exams.forms import GrantFields, exam_field, grants_in, void_form
from ui.supervisor.exams.room import show_exam_room
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, card, row
from ui.widgets.picker import Picker

_HANDOVER = Message("You will be signed out. Then give this PC to the trainee.")


def page(context: SupervisorContext) -> Screen:
    site, live = the_site(context.records), live_exams(context.records)
    actions: list[RowAction[Attempt]] = [
        RowAction(
            tr("Review"),
            lambda each: show_result(context.app, each.id),
            lambda each: not _is_open(each) and each.id not in live,
        ),
    ]
    actions += context.only_with(
        Right.MANAGE,
        RowAction(
            tr("Sign off…"),
            lambda each: sign_off(context, [each]),
            lambda each: each.awaits_sign_off,
        ),
    )
    actions += context.only_with(
        Right.EXAMINE,
        RowAction(tr("Resume…"), partial(_resume, context), _is_open),
        RowAction(tr("Reopen…"), partial(_reopen, context), lambda each: each.has_blocks_left),
        RowAction(tr("Void…"), partial(_void, context), invigilation.may_void),
    )
    actions += context.only_with(
        Right.MANAGE, RowAction(tr("Correct the date…"), partial(ask_for_date, context))
    )
    sign_all = Button(
        tr("Sign off passed exams…"),
        lambda: sign_off(context, [each for each in view.things if each.awaits_sign_off]),
    )
    start_one = Button(
        tr("Start an exam…") if site.is_confirmed else tr("Confirm the rules…"),
        lambda: start(context),
        look=PRIMARY,
        icon="play",
    )
    listing = attempts_listing(
        tr("Exams"),
        tr("There are no exams yet. Start an exam, and then give this PC to the trainee."),
        context.names(),
    )
    for_class = Button(tr("Exam for a class…"), lambda: _start_for_a_class(context), icon="users")
    cards = [_class_exam_card(context, each) for each in open_class_exams(context.records)]
    top = context.only_with(Right.MANAGE, sign_all) + context.only_with(
        Right.EXAMINE, for_class, start_one
    )
    view = ListPage(listing, actions, top, context.only_with(Right.EXAMINE, *cards))
    if site.is_confirmed:
        view.show_note(dotted(site.name, site.house.name))
    else:
        view.show_note(
            tr("Confirm the rules of {house} before you start an exam.", house=site.house.name)
        )
    return context.load(
        view, lambda records: [each for each in all_attempts(records) if not each.is_mock][::-1]
    )


def start(context: SupervisorContext, chosen: Trainee | None = None) -> None:
    records = context.records
    site, trainees = the_site(records), records.trainees.active()
    if not site.is_confirmed:
        confirm_rules(context.app, context.session, context.refresh)
        return
    if not trainees:
        context.shell.visit("trainees")
        context.app.notify(tr("Add a trainee first."))
        return
    if asks_about_today(context, lambda: start(context, chosen)):
        return
    exams = site_blueprints(records, DRILLS)
    grants = GrantFields(exams[0], tr("Reason for extra time or an extra attempt"))

    who = fields.person(tr("Trainee"), [(each.label, each) for each in trainees], chosen)
    picker = who.widget
    assert isinstance(picker, Picker)

    def show_limit() -> None:
        grants.show_limit(records, exam.read(), picker.chosen)

    exam = exam_field(exams, show_limit)
    picker.changed.connect(show_limit)
    asked = {"trainee": who, "exam": exam, **grants.for_start}
    body = [sentences(tr("House rules: {house}.", house=site.house.name), _HANDOVER())]
    form = FormScreen(
        tr("Start an exam"), body, asked, tr("Start the exam"), side_by_side=grants.for_time
    )
    show_limit()

    def approve(records: Records, values: Values) -> invigilation.ApprovedExam:
        return invigilation.approve_exam(
            records,
            context.session,
            DRILLS,
            values["trainee"].id,
            exam=values["exam"],
            **grants_in(values),
        )

    fill_in(context.app, form, approve, partial(_hand_over, context))


def _start_for_a_class(context: SupervisorContext) -> None:
    records = context.records
    if not the_site(records).is_confirmed:
        confirm_rules(context.app, context.session, context.refresh)
    elif not asks_about_today(context, lambda: _start_for_a_class(context)):
        groups = sorted({each.group for each in records.trainees.active() if each.group})
        asked = {
            "group": fields.one_of(
                tr("Group"),
                [*zip(groups, groups, strict=True), (tr("Everyone"), None)],
                next(iter(groups), None),
            ),
            "exam": exam_field(site_blueprints(records, DRILLS)),
        }
        text = tr(
            "The trainees join at their own PCs, and you admit them from this PC. "
            "Nobody types a password at a trainee's PC. The PCs must be set up for sync."
        )
        fill_in(
            context.app,
            FormScreen(tr("Open an exam for a class"), [text], asked, tr("Open the exam")),
            lambda records, values: open_class_exam(records, context.session, DRILLS, **values),
            partial(show_exam_room, context.app, context.session),
        )


def _class_exam_card(context: SupervisorContext, exam: ClassExam) -> QWidget:
    words = tr("Open since {time}: {exam}", time=moment_text(exam.opened), exam=exam.title)
    show = Button(tr("Show the class"), lambda: show_exam_room(context.app, context.session, exam))
    return card(row(Grow(Label(words, "strong", wrap=True)), show))


def _is_open(attempt: Attempt) -> bool:
    return attempt.outcome is Outcome.UNFINISHED


def _resume(context: SupervisorContext, attempt: Attempt) -> None:
    state = tr(
        "Trainee: {name}. Questions answered: {answered}. The interruption will be recorded.",
        name=context.names()[attempt.trainee],
        answered=len(given_answers(context.records, attempt.id)),
    )
    asked = GrantFields(attempt.blueprint, tr("Reason for extra time")).for_time
    fill_in(
        context.app,
        FormScreen(tr("Resume the exam"), [state, _HANDOVER()], asked, tr("Resume the exam")),
        lambda records, values: invigilation.resume_exam(
            records, context.session.signer, DRILLS, attempt.id, **values
        ),
        lambda _: _hand_back(context, attempt),
    )


def _reopen(context: SupervisorContext, attempt: Attempt) -> None:
    text = tr(
        "After the dispute, {name} can still pass by answering more questions. "
        "This does not use an attempt.",
        name=context.names()[attempt.trainee],
    )
    fill_in(
        context.app,
        FormScreen(tr("Reopen the exam"), [text, _HANDOVER()], {}, tr("Reopen the exam")),
        lambda records, _: invigilation.reopen_exam(records, context.session, attempt.id),
        lambda _: _hand_back(context, attempt),
    )


def _hand_back(context: SupervisorContext, attempt: Attempt) -> None:
    _hand_over(context, open_sitting(context.records, attempt.id, DRILLS, context.session.signer))


def _void(context: SupervisorContext, attempt: Attempt) -> None:
    def void(records: Records, values: Values) -> None:
        invigilation.void_exam(records, context.session, attempt.id, values["reason"])
        pass_on_decisions(records, attempt.id)

    context.ask(void_form(context.names()[attempt.trainee]), void)


def _hand_over(context: SupervisorContext, exam: Sitting | invigilation.ApprovedExam) -> None:
    app = context.app
    context.sign_out()
    SittingController(app, exam, app.navigator.show_welcome).brief()
