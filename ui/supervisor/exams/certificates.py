"""Signing off passes, and printing and revoking certificates."""

from collections.abc import Sequence
from functools import partial

from trainer.base.errors import Malformed
from trainer.base.output_files import write_text_file
from trainer.exams import certificates
from trainer.exams.attempt_text import candidate_words, score_words
from trainer.exams.attempts import Attempt, candidate_of
from trainer.exams.certificate import TableTest
from trainer.exams.certificates import Issued
from trainer.exams.site_keys import write_site_keys
from trainer.i18n.formats import date_text
from trainer.i18n.prose import counted
from trainer.records import Records
from trainer.site.settings import the_site
from ui.app.screen import Screen
from ui.exam.check_certificate import CertificateCheck
from ui.exam.listings import STATUS_COLOURS
from ui.exam.results import show_result
from ui.frames.form import FormScreen, Values, fill_in, show_form
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.frames.long_work import save_file
from ui.pdf.certificate import font_warning, write_issued
from ui.pdf.paper import PaperSize, usual_paper
from ui.supervisor.context import SupervisorContext
from ui.supervisor.exams.dates import asks_about_today
from ui.widgets import colours, fields
from ui.widgets.buttons import Button
from ui.widgets.labels import Label
from ui.widgets.rows import Cell, Column

_TABLE_TESTS = [("None to record", None), ("Passed", True), ("Failed: issue no certificate", False)]
_CERTIFICATES: Listing[Issued] = Listing(
    "Certificates",
    [
        Column("Trainee", 2.6),
        Column("Id", 2.6),
        Column("House", 1.8),
        Column("Issued", 1.6),
        Column("Valid until", 1.6),
        Column("Status", 1.2),
    ],
    lambda each: (
        each.certificate.name,
        each.certificate.id,
        each.certificate.house,
        date_text(each.certificate.issued),
        date_text(each.certificate.expires),
        Cell(each.status.capitalize(), STATUS_COLOURS[each.status]),
    ),
    "No certificates yet. Sign off a pass under Exams to issue one.",
)


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[Issued]] = [
        RowAction("Save as PDF…", lambda each: _offer_print(context, [each])),
        RowAction("Show the exam", lambda each: show_result(context.app, each.sitting)),
        RowAction("Revoke…", partial(_revoke, context), lambda each: not each.revocation),
    ]
    top = [
        Button("Export public keys…", lambda: _export_keys(context)),
        Button(
            "Print several…",
            lambda: _offer_print(context, [each for each in view.things if each.is_printable]),
        ),
        Button("Check a code", lambda: CertificateCheck(context.app)),
    ]
    view = ListPage(_CERTIFICATES, actions, top)
    return context.load(view, lambda records: certificates.certificates(records)[::-1])


def sign_off(context: SupervisorContext, passes: Sequence[Attempt]) -> None:
    if not passes:
        context.app.notify("No pass is waiting to be signed off.")
        return
    if asks_about_today(context, lambda: sign_off(context, passes)):
        return
    people = {each.id: context.records.trainees.get(each.trainee) for each in passes}
    candidates = {each.id: candidate_of(each, people[each.id]) for each in passes}
    labels = {
        each.id: f"{candidate_words(each, people[each.id])}: {score_words(each)}"
        + (", past the limit on tries" if each.is_past_limit else "")
        for each in passes
    }
    ticked = [
        each.id
        for each in passes
        if len(passes) == 1 or not (each.failed_table_test or each.is_past_limit)
    ]
    asked = {
        "sittings": fields.some_of("The passes", labels, ticked),
        "passed": fields.one_of("The hands-on table test of everyone ticked", _TABLE_TESTS),
        "assessor": fields.text("Its assessor"),
        "rank": fields.text("The assessor's rank"),
        "day": fields.day("Its date", context.records.clock.today()),
    }
    if people != candidates:
        asked["under_new_name"] = fields.tick("Use the new name. It is the same person.")
    printed = [
        the_site(context.records).name,
        context.session.name,
        *(each.label for each in (*people.values(), *candidates.values())),
    ]
    body: list[str | Label] = [
        f"Each certificate is signed with the key of {context.session.name}.",
        *_font_warning(printed),
    ]

    def issue(records: Records, values: Values) -> list[Issued]:
        test = None
        if values["passed"] is None and values["assessor"].strip():
            raise Malformed("Choose the table test's result, or leave its assessor empty.")
        if values["passed"] is not None:
            test = TableTest(values["assessor"], values["rank"], values["day"], values["passed"])
        is_renamed = values.get("under_new_name", False)
        return certificates.sign_off_all(
            records, context.session, values["sittings"], test, under_new_name=is_renamed
        )

    def go_on(issued: list[Issued]) -> None:
        context.scheduler.back_up_and_sync_soon()
        context.refresh()
        if issued:
            _offer_print(context, issued, f"{counted(len(issued), 'certificate')} issued")
        else:
            context.app.notify("The failed table test is on the record. No certificate was issued.")

    fill_in(context.app, FormScreen("Sign off", body, asked, "Sign"), issue, go_on)


def _font_warning(names: Sequence[str]) -> list[Label]:
    if not (words := font_warning(names)):
        return []
    warning = Label(wrap=True)
    warning.say(words, colours.GOLD)
    return [warning]


def _offer_print(
    context: SupervisorContext, issued: Sequence[Issued], title: str = "Print"
) -> None:
    if not issued:
        context.app.notify("There is no valid certificate to print.")
        return
    listed = (each.certificate for each in issued)
    labels = {each.id: f"{each.name}, issued {date_text(each.issued)}" for each in listed}
    asked = {
        "ids": fields.some_of("One PDF, with a page for each", labels, list(labels)),
        "paper": fields.one_of(
            "PaperSize", [("A4", PaperSize.A4), ("Letter", PaperSize.LETTER)], usual_paper()
        ),
    }
    warning = _font_warning([each.certificate.name for each in issued])
    form = FormScreen(title, warning, asked, "Save as PDF…", cancel="Not now")

    def save() -> None:
        values = form.values()
        if not (chosen := [each for each in issued if each.certificate.id in values["ids"]]):
            form.refuse("Tick at least one certificate.")
            return
        names = [each.certificate.name for each in chosen]
        context.navigator.pop()
        name = f"Certificate of {names[0]}" if len(names) == 1 else "Certificates"
        save_file(
            context.app, name, ".pdf", lambda _, file: write_issued(file, chosen, values["paper"])
        )

    show_form(context.app, form, save)


def _revoke(context: SupervisorContext, issued: Issued) -> None:
    certificate = issued.certificate
    body = [
        f"Certificate {certificate.id} of {certificate.name} stops being valid. "
        "This cannot be undone."
    ]
    form = FormScreen("Revoke a certificate", body, {"reason": fields.text("Reason")}, "Revoke it")
    context.ask(
        form,
        lambda records, values: certificates.revoke(
            records, context.session, certificate.id, values["reason"]
        ),
    )


def _export_keys(context: SupervisorContext) -> None:
    name = f"Public keys of {the_site(context.records).name}"
    save_file(
        context.app, name, ".json", lambda own, file: write_text_file(file, write_site_keys(own))
    )
