"""Asks a supervisor about a date that looks wrong."""

from collections.abc import Callable

from trainer.exams.attempts import Attempt
from trainer.exams.dating import correct_date
from trainer.i18n.formats import date_text
from trainer.site.dates import confirm_today, doubt_about_today
from ui.frames.form import FormScreen, fill_in
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields


def asks_about_today(context: SupervisorContext, then: Callable[[], object]) -> bool:
    """Returns whether it had to ask. `then` is called if the supervisor confirms the date."""
    if (doubt := doubt_about_today(context.records)) is None:
        return False
    advice = (
        "Exams and certificates take their dates from this PC. "
        "If the date is wrong, press Cancel, correct the date on the PC, and try again."
    )
    form = FormScreen("Is the date on this PC right?", [doubt, advice], {}, "The date is right")
    fill_in(
        context.app,
        form,
        lambda records, _: confirm_today(records, context.session),
        lambda _: then(),
    )
    return True


def ask_for_date(context: SupervisorContext, attempt: Attempt) -> None:
    if asks_about_today(context, lambda: ask_for_date(context, attempt)):
        return
    day = attempt.started.date()
    body = [
        f"The exam of {context.names()[attempt.trainee]} is dated {date_text(day)}. "
        "Give the day on which it really took place. The audit log keeps both dates.",
        "If the date is right, save it as it is. That confirms it.",
    ]
    if attempt.certificate:
        body.append("A new date revokes the certificate. You can then sign off the pass again.")
    asked = {
        "day": fields.day("Date of the exam", min(day, context.records.clock.today())),
        "reason": fields.text("Reason"),
    }
    context.ask(
        FormScreen("Correct the date", body, asked, "Save the date"),
        lambda records, values: correct_date(records, context.session, attempt.id, **values),
    )
