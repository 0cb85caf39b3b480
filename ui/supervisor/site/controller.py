"""The pages for the site, with its supervisors, and for the audit log."""

from functools import partial

from trainer.i18n.formats import NOTHING, moment_text
from trainer.records import Records
from trainer.site import settings, supervisors
from trainer.site.audit_log import LogLine, audit_log
from trainer.site.keyring import Supervisor
from ui.accounts.passwords import new_password, new_password_fields, show_recovery_code
from ui.app.screen import Screen
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.supervisor.context import SupervisorContext
from ui.widgets import colours, fields
from ui.widgets.buttons import Button
from ui.widgets.rows import Cell, Column

_THEIR_OWN = "Let them type the password themselves, since it is what signs in their name."
_SUPERVISORS: Listing[Supervisor] = Listing(
    "Site",
    [Column("Supervisor", 4), Column("Key", 2), Column("State", 1)],
    lambda each: (
        each.name,
        Cell(each.key, colours.MUTED),
        Cell("Active", colours.RIGHT) if each.is_active else Cell("Disabled", colours.MUTED),
    ),
    "",
)
_AUDIT_LOG: Listing[LogLine] = Listing(
    "Audit log",
    [Column("When", 2.1), Column("Supervisor", 1.8), Column("Action", 5.2), Column("Signature", 2)],
    lambda each: (
        moment_text(each.when) if each.when else NOTHING,
        each.supervisor,
        each.words,
        Cell(f"✕ {each.fault}", colours.WRONG) if each.fault else Cell("✓ Sound", colours.RIGHT),
    ),
    "",
)


def page(context: SupervisorContext) -> Screen:
    site = settings.the_site(context.records)

    def is_other(each: Supervisor) -> bool:
        return each.id != context.session.supervisor

    actions: list[RowAction[Supervisor]] = [
        RowAction(
            "Change my password…",
            lambda _: _change_password(context),
            lambda each: not is_other(each),
        ),
        RowAction("Reset their password…", partial(_reset_password, context), is_other),
        RowAction("Disable or enable…", partial(_toggle, context), is_other),
    ]
    top = [
        Button("Rename the site…", lambda: _rename(context)),
        Button("Add a supervisor…", lambda: _add(context)),
    ]
    view = ListPage(_SUPERVISORS, actions, top)
    view.note.say(site.name)
    return context.load(view, supervisors.all_supervisors)


def log_page(context: SupervisorContext) -> Screen:
    def read(line: LogLine) -> None:
        context.read_out(line.supervisor, line.words, line.fault)

    view = ListPage(_AUDIT_LOG, [RowAction("Read in full", read)])
    view.note.say("Every supervisor's action, signed with their key and checked just now.")
    return context.load(view, audit_log)


def _rename(context: SupervisorContext) -> None:
    name = {"name": fields.text("Name", settings.the_site(context.records).name)}
    form = FormScreen(
        "Rename the site", ["Certificates already issued keep the old name."], name, "Rename"
    )
    context.ask(
        form, lambda records, values: settings.rename_site(records, context.session, values["name"])
    )


def _add(context: SupervisorContext) -> None:
    def work(records: Records, values: Values) -> tuple[str, str]:
        code = supervisors.add_supervisor(
            records, context.session, values["name"], new_password(values)
        )
        return values["name"].strip(), code

    asked = {"name": fields.text("Name"), **new_password_fields("Their password")}
    form = FormScreen("Add a supervisor", [_THEIR_OWN], asked, "Add")
    fill_in(
        context.app,
        form,
        work,
        lambda added: show_recovery_code(context.app, *added, context.refresh),
    )


def _reset_password(context: SupervisorContext, other: Supervisor) -> None:
    body = [
        f"{other.name} gets a new key, which you endorse. What the old key signed stays valid.",
        _THEIR_OWN,
    ]
    fill_in(
        context.app,
        FormScreen("Reset a password", body, new_password_fields(), "Reset"),
        lambda records, values: supervisors.reset_password(
            records, context.session, other.id, new_password(values)
        ),
        lambda code: show_recovery_code(context.app, other.name, code, context.refresh),
    )


def _change_password(context: SupervisorContext) -> None:
    asked = {"old": fields.secret("Present password"), **new_password_fields()}
    context.ask(
        FormScreen("Change my password", ["Your recovery code stays as it is."], asked, "Change"),
        lambda records, values: supervisors.change_password(
            records, context.session, values["old"], new_password(values)
        ),
        "Your password is changed.",
    )


def _toggle(context: SupervisorContext, other: Supervisor) -> None:
    verb, effect = "Enable", "can sign in again."
    if other.is_active:
        verb, effect = "Disable", "can no longer sign in. What they have signed stays valid."
    context.ask(
        FormScreen(f"{verb} a supervisor", [f"{other.name} {effect}"], {}, verb),
        lambda records, _: supervisors.set_active(
            records, context.session, other.id, active=not other.is_active
        ),
    )
