"""The list of exams, and the forms that start, resume and void one."""

from functools import partial

from drills.registry import DRILLS
from trainer.exams import invigilation
from trainer.exams.attempt_text import terms_words
from trainer.exams.attempts import Attempt, Outcome, all_attempts
from trainer.exams.chain import given_answers
from trainer.exams.secrecy import live_exams
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import countdown_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted, sentences
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.settings import blueprint_for, the_site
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
from ui.widgets import colours, fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.labels import Label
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
        RowAction(
            tr("Sign off…"),
            lambda each: sign_off(context, [each]),
            lambda each: each.awaits_sign_off,
        ),
        RowAction(tr("Resume…"), partial(_resume, context), _is_open),
        RowAction(tr("Void…"), partial(_void, context), _is_open),
        RowAction(tr("Correct the date…"), partial(ask_for_date, context)),
    ]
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
    view = ListPage(listing, actions, [sign_all, start_one])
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
    too_soon, another_try = Label(wrap=True), fields.tick(tr("Allow an extra attempt"))

    def show_limit(trainee: Trainee | None) -> None:
        unfinished = trainee and invigilation.why_not_start(records, trainee.id)
        limit = trainee and invigilation.why_too_soon(records, DRILLS, trainee.id)
        too_soon.say(unfinished or limit or "", colours.GOLD)
        too_soon.setVisible(bool(unfinished or limit))
        another_try.widget.setVisible(bool(limit and not unfinished))

    who = fields.person(tr("Trainee"), [(each.label, each) for each in trainees], chosen)
    picker = who.widget
    assert isinstance(picker, Picker)
    picker.changed.connect(lambda: show_limit(picker.chosen))
    asked = {
        "trainee": who,
        "limit": fields.Field("", too_soon, too_soon.text),
        "another_try": another_try,
        **_extra_time_fields(tr("Reason for extra time or an extra attempt")),
    }
    terms = sentences(
        tr("House rules: {house}.", house=site.house.name),
        terms_words(blueprint_for(records, DRILLS, site.house)),
    )
    form = FormScreen(tr("Start an exam"), [terms, _HANDOVER()], asked, tr("Start the exam"))
    show_limit(picker.chosen)

    def approve(records: Records, values: Values) -> invigilation.ApprovedExam:
        grants = {name: values[name] for name in ("extra_minutes", "another_try", "reason")}
        return invigilation.approve_exam(
            records, context.session, DRILLS, values["trainee"].id, **grants
        )

    fill_in(context.app, form, approve, partial(_hand_over, context))


def _is_open(attempt: Attempt) -> bool:
    return attempt.outcome is Outcome.UNFINISHED


def _extra_time_fields(reason: str) -> dict[str, fields.Field]:
    minutes = fields.number(tr("Extra time in minutes"), 0, invigilation.MOST_EXTRA_MINUTES, 0)
    return {"extra_minutes": minutes, "reason": fields.text(reason)}


def _resume(context: SupervisorContext, attempt: Attempt) -> None:
    answered = len(given_answers(context.records, attempt.id))
    state = tr(
        "{name} has answered {answered} of {total} questions. Time left: {time}. "
        "The interruption will be recorded.",
        name=context.names()[attempt.trainee],
        answered=answered,
        total=attempt.blueprint.questions,
        time=countdown_text(attempt.left_ms),
    )
    asked = _extra_time_fields(tr("Reason for extra time"))
    fill_in(
        context.app,
        FormScreen(tr("Resume the exam"), [state, _HANDOVER()], asked, tr("Resume the exam")),
        lambda records, values: invigilation.resume_exam(
            records, context.session, DRILLS, attempt.id, **values
        ),
        lambda _: _hand_over(
            context, Sitting(context.records, attempt.id, DRILLS, context.session.signer)
        ),
    )


def _void(context: SupervisorContext, attempt: Attempt) -> None:
    body = [
        tr(
            "The exam of {name} will have no result. "
            "It stays in the records, and counts as an attempt.",
            name=context.names()[attempt.trainee],
        )
    ]
    form = FormScreen(
        tr("Void the exam"), body, {"reason": fields.text(tr("Reason"))}, tr("Void the exam")
    )
    context.ask(
        form,
        lambda records, values: invigilation.void_exam(
            records, context.session, attempt.id, values["reason"]
        ),
    )


def _hand_over(context: SupervisorContext, exam: Sitting | invigilation.ApprovedExam) -> None:
    app = context.app
    context.sign_out()
    SittingController(app, exam, app.navigator.show_welcome).brief()
