"""Starting, resuming and voiding sittings."""

from functools import partial

from drills.registry import DRILLS
from trainer.base.errors import Malformed
from trainer.exams import invigilation
from trainer.exams.attempt_text import terms_words
from trainer.exams.attempts import Attempt, Outcome, all_attempts
from trainer.exams.chain import given_answers
from trainer.exams.secrecy import live_exams
from trainer.exams.sitting import Sitting
from trainer.i18n.formats import countdown_text
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.site.settings import blueprint_for, the_site
from ui.app.screen import Screen
from ui.exam.listings import tries_listing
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
from ui.widgets.choice import Choice
from ui.widgets.labels import Label

_HANDOVER = "You will be signed out, and the PC is then the trainee's."


def page(context: SupervisorContext) -> Screen:
    site, live = the_site(context.records), live_exams(context.records)
    actions: list[RowAction[Attempt]] = [
        RowAction(
            "Review",
            lambda each: show_result(context.app, each.id),
            lambda each: not _is_open(each) and each.id not in live,
        ),
        RowAction(
            "Sign off…", lambda each: sign_off(context, [each]), lambda each: each.awaits_sign_off
        ),
        RowAction("Resume…", partial(_resume, context), _is_open),
        RowAction("Void…", partial(_void, context), _is_open),
        RowAction("Correct the date…", partial(ask_for_date, context)),
    ]
    sign_all = Button(
        "Sign off all passes…",
        lambda: sign_off(context, [each for each in view.things if each.awaits_sign_off]),
    )
    start_one = Button(
        "Start an exam…" if site.is_confirmed else "Confirm the rules…",
        lambda: start(context),
        look=PRIMARY,
    )
    listing = tries_listing(
        "Exams", "No exams yet. Start one, and hand the PC to the trainee.", context.names()
    )
    view = ListPage(listing, actions, [sign_all, start_one])
    if site.is_confirmed:
        view.note.say(f"{site.name}  ·  {site.house.name}")
    else:
        view.note.say(
            f"No exam can start until the rules of {site.house.name} are confirmed.", colours.GOLD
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
        context.app.notify("Add a trainee first.")
        return
    if asks_about_today(context, lambda: start(context, chosen)):
        return
    too_soon, another_try = Label(wrap=True), fields.tick("Grant another try all the same")

    def show_limit(trainee: Trainee | None) -> None:
        unfinished = trainee and invigilation.why_not_start(records, trainee.id)
        limit = trainee and invigilation.why_too_soon(records, DRILLS, trainee.id)
        too_soon.say(unfinished or limit or "", colours.GOLD)
        too_soon.setVisible(bool(unfinished or limit))
        another_try.widget.setVisible(bool(limit and not unfinished))

    # A start counts as a try, so nobody is chosen by default.
    options: list[tuple[str, Trainee | None]] = [("Choose a trainee", None)]
    who = Choice("Trainee", options + [(each.label, each) for each in trainees], chosen, show_limit)
    asked = {
        "trainee": fields.Field("Trainee", who, lambda: who.value),
        "limit": fields.Field("", too_soon, too_soon.text),
        "another_try": another_try,
        **_extra_time_fields("Reason, for extra time or another try"),
    }
    terms = f"{site.house.name}. {terms_words(blueprint_for(records, DRILLS, site.house))}"
    form = FormScreen("Start an exam", [terms, _HANDOVER], asked, "Start and hand over")
    show_limit(who.value)

    def begin(records: Records, values: Values) -> str:
        if values["trainee"] is None:
            raise Malformed("Choose the trainee.")
        grants = {name: values[name] for name in ("extra_minutes", "another_try", "reason")}
        return invigilation.start_exam(
            records, context.session, DRILLS, values["trainee"].id, **grants
        )

    fill_in(context.app, form, begin, partial(_hand_over, context))


def _is_open(attempt: Attempt) -> bool:
    return attempt.outcome is Outcome.UNFINISHED


def _extra_time_fields(reason: str) -> dict[str, fields.Field]:
    minutes = fields.number("Extra time, in minutes", 0, invigilation.MOST_EXTRA_MINUTES, 0)
    return {"extra_minutes": minutes, "reason": fields.text(reason)}


def _resume(context: SupervisorContext, attempt: Attempt) -> None:
    answered = len(given_answers(context.records, attempt.id))
    state = (
        f"{context.names()[attempt.trainee]} has answered {answered} of "
        f"{attempt.blueprint.questions}, with {countdown_text(attempt.left_ms)} left. "
        "The interruption goes on the record."
    )
    asked = _extra_time_fields("Reason, for extra time")
    fill_in(
        context.app,
        FormScreen("Resume the exam", [state, _HANDOVER], asked, "Resume and hand over"),
        lambda records, values: invigilation.resume_exam(
            records, context.session, DRILLS, attempt.id, **values
        ),
        lambda _: _hand_over(context, attempt.id),
    )


def _void(context: SupervisorContext, attempt: Attempt) -> None:
    body = [
        f"The exam of {context.names()[attempt.trainee]} gets no result. "
        "It stays on the record, and counts as a try."
    ]
    form = FormScreen("Void the exam", body, {"reason": fields.text("Reason")}, "Void it")
    context.ask(
        form,
        lambda records, values: invigilation.void_exam(
            records, context.session, attempt.id, values["reason"]
        ),
    )


def _hand_over(context: SupervisorContext, sitting_id: str) -> None:
    app, sitting = context.app, Sitting(context.records, sitting_id, DRILLS, context.session.signer)
    context.sign_out()
    SittingController(app, sitting, app.navigator.show_welcome).brief()
