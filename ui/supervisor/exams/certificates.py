"""Signing off passes, and printing and revoking certificates."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from trainer.base.output_files import write_text_file
from trainer.exams import certificates
from trainer.exams.attempt_text import candidate_words, score_words
from trainer.exams.attempts import Attempt, candidate_of
from trainer.exams.certificates import Issued
from trainer.exams.site_keys import write_site_keys
from trainer.exams.table_tests import deciding_test, table_tests, why_not_sign_off
from trainer.exams.verifier import export_verifier, why_out_of_date
from trainer.i18n.formats import date_text
from trainer.i18n.language import current_language, language_named, speaking
from trainer.i18n.messages import tr, tr_context, tr_plural
from trainer.i18n.prose import dotted, labelled
from trainer.records import Records
from trainer.site.policy import change_policy, site_policy
from trainer.site.roles import Right
from trainer.site.settings import the_site
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.exam.check_certificate import CertificateCheck
from ui.exam.listings import STATUS_TONES
from ui.exam.results import show_result
from ui.frames.documents import WriteDocument, print_document, save_document
from ui.frames.form import FormScreen, Values, fill_in, show_form
from ui.frames.language_chooser import language_field
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.frames.long_work import save_file
from ui.pdf.certificate import font_warning, write_issued
from ui.pdf.paper import PaperSize, usual_paper
from ui.supervisor.context import SupervisorContext
from ui.supervisor.exams.dates import asks_about_today
from ui.widgets import colours, fields
from ui.widgets.buttons import Button
from ui.widgets.cells import Cell, Column, date_cell
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, card, row

if TYPE_CHECKING:
    from ui.pdf.writer import Output


def _listing() -> Listing[Issued]:
    return Listing(
        tr("Certificates"),
        [
            Column(tr("Trainee"), 2.6),
            Column(tr("Certificate ID"), 2.6),
            Column(tr("House"), 1.8),
            Column(tr("Issued"), 1.6),
            Column(tr("Valid until"), 1.6),
            Column(tr("Status"), 1.2),
        ],
        lambda each: (
            Cell(each.certificate.name, is_strong=True),
            each.certificate.id,
            each.certificate.house,
            date_cell(each.certificate.issued),
            date_cell(each.certificate.expires),
            Cell(each.status.label, tone=STATUS_TONES[each.status]),
        ),
        tr(
            "There are no certificates yet. To issue one, sign off a passed exam on the Exams page."
        ),
    )


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[Issued]] = [
        RowAction(tr("Print or save…"), lambda each: _offer_print(context, [each])),
        RowAction(tr("Show the exam"), lambda each: show_result(context.app, each.sitting)),
    ]
    actions += context.only_with(
        Right.MANAGE,
        RowAction(tr("Revoke…"), partial(_revoke, context), lambda each: not each.revocation),
    )
    top = [
        Button(tr("Export public keys…"), lambda: _export_keys(context)),
        Button(
            tr("Print several…"),
            lambda: _offer_print(context, [each for each in view.things if each.is_printable]),
        ),
        Button(tr("Check a certificate"), lambda: CertificateCheck(context.app)),
    ]
    web = [
        Button(tr("Export the web page…"), lambda: _export_page(context), icon="globe"),
        *context.only_with(
            Right.MANAGE, Button(tr("Web address…"), lambda: _ask_for_address(context))
        ),
    ]
    state = Label(
        tr("Anyone can check a certificate with a phone, once this page is on your website."),
        "muted",
        wrap=True,
    )
    view = ListPage(_listing(), actions, top, [card(row(Grow(state), *web, gap=8))])
    context.background.run(
        why_out_of_date, view, lambda why: state.say(why, colours.GOLD) if why else None
    )
    return context.load(view, lambda records: certificates.certificates(records)[::-1])


def sign_off(context: SupervisorContext, passes: Sequence[Attempt]) -> None:
    if not passes:
        context.app.notify(tr("No passed exam is waiting for sign-off."))
        return
    if asks_about_today(context, lambda: sign_off(context, passes)):
        return
    people = {each.id: context.records.trainees.get(each.trainee) for each in passes}
    candidates = {each.id: candidate_of(each, people[each.id]) for each in passes}
    policy, tests = site_policy(context.records), table_tests(context.records)
    labels, ticked = {}, []
    for each in passes:
        test = deciding_test([own for own in tests if own.trainee == each.trainee], each)
        labels[each.id] = dotted(
            labelled(candidate_words(each, people[each.id]), score_words(each)),
            labelled(tr("Table test"), test.result) if test else tr("No table test"),
            tr("Over the limit on attempts") if each.is_past_limit else "",
        )
        if len(passes) == 1 or not (
            why_not_sign_off(test, policy) or each.is_past_limit or each.overlaps
        ):
            ticked.append(each.id)
    asked = {"sittings": fields.some_of(tr("Passed exams"), labels, ticked)}
    if people != candidates:
        asked["under_new_name"] = fields.tick(tr("Use the new name. It is the same person."))
    printed = [
        the_site(context.records).name,
        context.session.name,
        *(each.label for each in (*people.values(), *candidates.values())),
    ]
    body: list[str | Label] = [
        tr("Each certificate will be signed by {name}.", name=context.session.name),
        *_font_warning(printed),
    ]

    def issue(records: Records, values: Values) -> list[Issued]:
        is_renamed = values.get("under_new_name", False)
        return certificates.sign_off_all(
            records, context.session, values["sittings"], under_new_name=is_renamed
        )

    def go_on(issued: list[Issued]) -> None:
        context.scheduler.back_up_and_sync_soon()
        context.refresh()
        title = tr_plural("{count} certificate issued", "{count} certificates issued", len(issued))
        _offer_print(context, issued, title)

    fill_in(context.app, FormScreen(tr("Sign off"), body, asked, tr("Sign off")), issue, go_on)


def _font_warning(names: Sequence[str]) -> list[Label]:
    if not (words := font_warning(names)):
        return []
    warning = Label(wrap=True)
    warning.say(words, colours.GOLD)
    return [warning]


def _offer_print(context: SupervisorContext, issued: Sequence[Issued], title: str = "") -> None:
    if not issued:
        context.app.notify(tr("There is no valid certificate to print."))
        return
    listed = (each.certificate for each in issued)
    labels = {
        each.id: tr("{name}, issued on {date}", name=each.name, date=date_text(each.issued))
        for each in listed
    }
    asked = {
        "ids": fields.some_of(tr("Certificates (one page each)"), labels, list(labels)),
        "language": language_field(),
        "paper": fields.one_of(
            tr("Paper size"),
            [("A4", PaperSize.A4), (tr_context("paper size", "Letter"), PaperSize.LETTER)],
            usual_paper(),
        ),
    }
    warning = _font_warning([each.certificate.name for each in issued])
    form = FormScreen(
        title or tr("Print certificates"),
        warning,
        asked,
        tr("Save as PDF…"),
        cancel=tr("Not now"),
        extras=[Button(tr("Print…"), lambda: output(print_document), icon="printer")],
    )

    def output(send: Callable[[AppContext, str, WriteDocument], None]) -> None:
        values = form.values()
        if not (chosen := [each for each in issued if each.certificate.id in values["ids"]]):
            form.refuse(tr("Tick at least one certificate."))
            return
        names = [each.certificate.name for each in chosen]
        context.navigator.pop()
        name = tr("Certificate of {name}", name=names[0]) if len(names) == 1 else tr("Certificates")

        def write(_: Records, target: "Output") -> None:
            own, code = current_language(), values["language"]
            with speaking(own if code == own.code else language_named(code, own.region)):
                write_issued(target, chosen, values["paper"])

        send(context.app, name, write)

    show_form(context.app, form, lambda: output(save_document))


def _revoke(context: SupervisorContext, issued: Issued) -> None:
    certificate = issued.certificate
    body = [
        tr(
            "The certificate {id} of {name} will no longer be valid. This cannot be undone.",
            id=certificate.id,
            name=certificate.name,
        )
    ]
    form = FormScreen(
        tr("Revoke a certificate"), body, {"reason": fields.text(tr("Reason"))}, tr("Revoke")
    )
    context.ask(
        form,
        lambda records, values: certificates.revoke(
            records, context.session, certificate.id, values["reason"]
        ),
    )


def _export_keys(context: SupervisorContext) -> None:
    name = tr("Public keys of {site}", site=the_site(context.records).name)
    save_file(
        context.app, name, ".json", lambda own, file: write_text_file(file, write_site_keys(own))
    )


def _export_page(context: SupervisorContext) -> None:
    save_file(
        context.app,
        tr("Check a certificate"),
        ".html",
        lambda records, file: export_verifier(records, file, context.session),
    )
    context.refresh()


def _ask_for_address(context: SupervisorContext) -> None:
    text = tr(
        "Put the exported page on your website, and enter its address here. "
        "The QR code of each certificate that you print is then a link to that page."
    )
    asked = {
        "checking_page": fields.text(
            tr("Web address"), site_policy(context.records).checking_page, "https://"
        )
    }
    context.ask(
        FormScreen(tr("Web address"), [text], asked, tr("Save")),
        lambda records, values: change_policy(records, context.session, **values),
    )
