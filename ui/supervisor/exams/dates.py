"""Asks a supervisor about a date that looks wrong."""

from collections.abc import Callable

from trainer.exams.attempts import Attempt
from trainer.exams.dating import correct_date
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr
from trainer.site.dates import confirm_today, doubt_about_today
from ui.frames.form import FormScreen, fill_in
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields


def asks_about_today(context: SupervisorContext, then: Callable[[], object]) -> bool:
    """Returns whether it had to ask. `then` is called if the supervisor confirms the date."""
    if (doubt := doubt_about_today(context.records)) is None:
        return False
    advice = tr(
        "Exams and certificates take their dates from this PC. "
        "If the date is wrong, press Cancel, correct the date on the PC, and try again."
    )
    form = FormScreen(
        tr("Is the date on this PC correct?"), [doubt, advice], {}, tr("The date is correct")
    )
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
        tr(
            "The exam of {name} has the date {date}. "
            "Enter the date on which it really took place. The audit log keeps both dates.",
            name=context.names()[attempt.trainee],
            date=date_text(day),
        ),
        tr("If the date is correct, save it without a change. That confirms the date."),
    ]
    if attempt.certificate:
        body.append(tr("A new date revokes the certificate. You can then sign off the exam again."))
    asked = {
        "day": fields.day(tr("Date of the exam"), min(day, context.records.clock.today())),
        "reason": fields.text(tr("Reason")),
    }
    context.ask(
        FormScreen(tr("Correct the date"), body, asked, tr("Save the date")),
        lambda records, values: correct_date(records, context.session, attempt.id, **values),
    )
