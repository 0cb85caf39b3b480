"""The pages for the site, with its supervisors, and for the audit log."""

from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.base.errors import Refused
from trainer.i18n.messages import Message, tr, tr_context
from trainer.records import Records
from trainer.site import settings, supervisors
from trainer.site.audit_log import LogLine, audit_log
from trainer.site.keyring import Supervisor
from trainer.site.logo import set_logo, site_logo
from trainer.site.pins import issue_pins, without_a_pin
from trainer.site.policy import change_policy, site_policy
from trainer.site.roles import Right, Role
from ui.accounts.passwords import new_password, new_password_fields, show_recovery_code
from ui.app.screen import Screen
from ui.frames.documents import offer_document
from ui.frames.form import FormScreen, Values, ask_for_values, fill_in
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.pdf.pin_slips import write_pin_slips
from ui.pdf.writer import Output
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.cells import Cell, Column, date_cell
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, Picture
from ui.widgets.layouts import Grow, card, column, row
from ui.widgets.tags import BAD, GOOD, NEUTRAL
from ui.widgets.zoom import sized

_THEIR_OWN = Message(
    "Let the person type the password. "
    "It is used to sign on their behalf, so nobody else should know it."
)


def _supervisors() -> Listing[Supervisor]:
    return Listing(
        tr("Settings"),
        [Column(tr("Name"), 3), Column(tr("Role"), 2), Column(tr("Status"), 1)],
        lambda each: (
            Cell(each.name, is_strong=True),
            each.role.label,
            Cell(tr_context("person", "Active"), tone=GOOD)
            if each.is_active
            else Cell(tr_context("person", "Disabled"), tone=NEUTRAL),
        ),
        "",
    )


def _audit_log() -> Listing[LogLine]:
    return Listing(
        tr("Audit log"),
        [
            Column(tr("Date"), 2.1),
            Column(tr("Supervisor"), 1.8),
            Column(tr("Action"), 5.2),
            Column(tr("Signature"), 2),
        ],
        lambda each: (
            date_cell(each.when),
            each.supervisor,
            each.words,
            Cell(each.fault, tone=BAD) if each.fault else Cell(tr("Signature is valid"), tone=GOOD),
        ),
        "",
    )


def page(context: SupervisorContext) -> Screen:
    site = settings.the_site(context.records)

    def is_other(each: Supervisor) -> bool:
        return each.id != context.session.supervisor

    actions: list[RowAction[Supervisor]] = [
        RowAction(
            tr("Change my password…"),
            lambda _: _change_password(context),
            lambda each: not is_other(each),
        ),
        *context.only_with(
            Right.MANAGE,
            RowAction(tr("New password or role…"), partial(_reset_password, context), is_other),
            RowAction(tr("Disable or enable…"), partial(_toggle, context), is_other),
        ),
        RowAction(
            tr("Details"),
            lambda each: context.read_out(each.name, tr("Signing key: {key}", key=each.key)),
        ),
    ]
    top = context.only_with(
        Right.MANAGE,
        Button(tr("Add a supervisor…"), lambda: _add(context), look=PRIMARY, icon="plus"),
    )
    view = ListPage(
        _supervisors(),
        actions,
        top,
        context.only_with(Right.MANAGE, _site_card(context, site.name)),
    )
    return context.load(view, supervisors.all_supervisors)


def log_page(context: SupervisorContext) -> Screen:
    def read(line: LogLine) -> None:
        context.read_out(line.supervisor, line.words, line.fault, line.details)

    view = ListPage(_audit_log(), [RowAction(tr("Details"), read)])
    view.show_note(
        tr("This is every action by a supervisor. The app has just checked each signature.")
    )
    return context.load(view, lambda records: audit_log(records, DRILLS))


def _site_card(context: SupervisorContext, name: str) -> QWidget:
    buttons = [
        Button(tr("Rename the site…"), lambda: _rename(context)),
        Button(tr("Choose a logo…"), lambda: _choose_logo(context), icon="image"),
        Button(tr("Requirements…"), lambda: _ask_for_requirements(context)),
        Button(tr("Print first PINs…"), lambda: _issue_pins(context)),
    ]
    note, shown = tr("You can add your logo to certificates and other PDFs."), []
    if logo := site_logo(context.records):
        note, picture = tr("This logo is printed on certificates and other PDFs."), QPixmap()
        picture.loadFromData(logo)
        shown.append(Picture(tr("Logo"), picture))
        buttons.append(Button(tr("Remove the logo"), lambda: _set_logo(context, None)))
    words = column(
        Label(name, "heading", wrap=True), Label(note, "muted", wrap=True), Flow(*buttons), gap=6
    )
    return card(row(Grow(words), *(sized(each, 150, 84) for each in shown)))


def _choose_logo(context: SupervisorContext) -> None:
    from ui.pdf.logo import logo_from_file

    kinds = file_dialogs.kind(tr("Pictures"), "png", "jpg", "jpeg")
    if file := file_dialogs.file_to_open(context.window, tr("Choose a logo"), kinds):
        try:
            _set_logo(context, logo_from_file(file))
        except Refused as refusal:
            context.app.warn(str(refusal))


def _set_logo(context: SupervisorContext, png: bytes | None) -> None:
    context.background.run(
        lambda records: set_logo(records, context.session, png),
        context,
        lambda _: context.refresh(),
        context.app.warn,
    )


def _rename(context: SupervisorContext) -> None:
    name = {"name": fields.text(tr("Name"), settings.the_site(context.records).name)}
    form = FormScreen(
        tr("Rename the site"),
        [tr("Certificates already issued keep the old name.")],
        name,
        tr("Rename"),
    )
    context.ask(
        form, lambda records, values: settings.rename_site(records, context.session, values["name"])
    )


def _role_field(role: Role) -> fields.Field:
    return fields.one_of(tr("Role"), [(each.description, each) for each in Role], role)


def _ask_for_requirements(context: SupervisorContext) -> None:
    policy = site_policy(context.records)
    asked = {
        "requires_table_test": fields.tick(
            tr("Sign-off needs a passed table test"), policy.requires_table_test
        ),
        "requires_pins": fields.tick(tr("Trainees need a PIN to sign in"), policy.requires_pins),
    }
    text = tr("If you require PINs, print first PINs for everyone who has none.")
    context.ask(
        FormScreen(tr("Requirements"), [text], asked, tr("Save")),
        lambda records, values: change_policy(records, context.session, **values),
        tr("The requirements are saved."),
    )


def _issue_pins(context: SupervisorContext) -> None:
    if not (people := {each.id: each for each in without_a_pin(context.records)}):
        context.app.notify(tr("Everyone already has a PIN."))
        return

    def offer(values: Values) -> None:
        def write(records: Records, output: Output) -> None:
            deliver = partial(write_pin_slips, output, settings.the_site(records).name)
            issue_pins(records, context.session, [people[each] for each in values["ids"]], deliver)

        if values["ids"]:
            offer_document(context.app, tr("First PINs"), write)

    labels = {id_: each.label for id_, each in people.items()}
    asked = {"ids": fields.some_of(tr("People with no PIN"), labels, list(labels))}
    text = tr("Each person gets a new PIN on a slip. The app cannot show these PINs again.")
    ask_for_values(
        context.app, FormScreen(tr("Print first PINs"), [text], asked, tr("Continue")), offer
    )


def _add(context: SupervisorContext) -> None:
    def work(records: Records, values: Values) -> tuple[str, str]:
        code = supervisors.add_supervisor(
            records, context.session, values["name"], new_password(values), values["role"]
        )
        return values["name"].strip(), code

    asked = {
        "name": fields.text(tr("Name")),
        **new_password_fields(tr("Password")),
        "role": _role_field(Role.SUPERVISOR),
    }
    form = FormScreen(tr("Add a supervisor"), [_THEIR_OWN()], asked, tr("Add"))
    fill_in(
        context.app,
        form,
        work,
        lambda added: show_recovery_code(context.app, *added, context.refresh),
    )


def _reset_password(context: SupervisorContext, other: Supervisor) -> None:
    body = [
        tr(
            "{name} will get a new password and a new recovery code. "
            "Everything that they signed stays valid.",
            name=other.name,
        ),
        _THEIR_OWN(),
    ]
    fill_in(
        context.app,
        FormScreen(
            tr("New password or role"),
            body,
            {**new_password_fields(), "role": _role_field(other.role)},
            tr("Reset"),
        ),
        lambda records, values: supervisors.reset_password(
            records, context.session, other.id, new_password(values), values["role"]
        ),
        lambda code: show_recovery_code(context.app, other.name, code, context.refresh),
    )


def _change_password(context: SupervisorContext) -> None:
    asked = {"old": fields.secret(tr("Current password")), **new_password_fields()}
    context.ask(
        FormScreen(
            tr("Change my password"),
            [tr("Your recovery code does not change.")],
            asked,
            tr("Change"),
        ),
        lambda records, values: supervisors.change_password(
            records, context.session, values["old"], new_password(values)
        ),
        tr("Your password is changed."),
    )


def _toggle(context: SupervisorContext, other: Supervisor) -> None:
    if other.is_active:
        title, action = tr("Disable a supervisor"), tr("Disable")
        effect = tr(
            "{name} will not be able to sign in. Everything that they signed stays valid.",
            name=other.name,
        )
    else:
        title, action = tr("Enable a supervisor"), tr("Enable")
        effect = tr("{name} will be able to sign in again.", name=other.name)
    context.ask(
        FormScreen(title, [effect], {}, action),
        lambda records, _: supervisors.set_active(
            records, context.session, other.id, active=not other.is_active
        ),
    )
