"""How a supervisor gets in: by founding the site, by password, or by recovery code."""

from collections.abc import Callable
from dataclasses import replace

from trainer.houses.catalogue import DEFAULT_HOUSE, built_in_houses, find_house
from trainer.houses.kinds import LONGEST_NAME
from trainer.i18n.messages import Message, tr
from trainer.records import Records
from trainer.site import supervisors
from trainer.site.session import Session
from trainer.site.settings import found_site, the_site
from ui.accounts.passwords import (
    ask_for_password,
    new_password,
    new_password_fields,
    show_recovery_code,
    supervisor_field,
)
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.house_editor.controller import confirm_rules, edit_house
from ui.widgets import fields
from ui.widgets.buttons import QUIET, Button

_OWN_RULES = Message("Our own rules (enter them next)")


def set_up(app: AppContext) -> None:
    usual = find_house(DEFAULT_HOUSE)
    form = FormScreen(
        tr("Set up a site"),
        [
            tr(
                "A site is your casino or school. Its supervisors hold exams and sign "
                "certificates. Trainees can practise without a site."
            )
        ],
        {
            "site": fields.text(
                tr("Name of the casino or school"), hint=tr("This name is printed on certificates")
            ),
            "house": fields.one_of(
                tr("House rules"),
                [*((each.name, each) for each in built_in_houses().values()), (_OWN_RULES(), None)],
                usual,
            ),
            "name": fields.text(tr("Your name (you are the first supervisor)")),
            **new_password_fields(tr("Password")),
        },
        tr("Set up"),
    )

    def found(records: Records, values: Values) -> tuple[Session, str]:
        house = values["house"] or usual
        return found_site(records, values["site"], house, values["name"], new_password(values))

    def go_on(founded: tuple[Session, str]) -> None:
        (session, code), has_own_rules = founded, form.values()["house"] is None
        app.navigator.show_supervisor(session)
        show_recovery_code(app, session.name, code, lambda: _set_rules(app, session, has_own_rules))

    fill_in(app, form, found, go_on)


def _set_rules(app: AppContext, session: Session, has_own_rules: bool) -> None:
    refresh = app.navigator.top.refresh
    if has_own_rules:
        name = the_site(app.records).name[:LONGEST_NAME].strip()
        house = replace(find_house(DEFAULT_HOUSE), name=name)
        edit_house(app, session, tr("Your house rules"), house, refresh, for_exams=True)
    else:
        confirm_rules(app, session, refresh)


def sign_in(app: AppContext) -> None:
    open_area: Callable[[Session], object] = app.navigator.show_supervisor

    def prepare() -> None:
        nonlocal open_area
        form.repaint()  # Show "Please wait…" first, since the first time loads every page's code.
        open_area = app.navigator.prepare_supervisor(form.values()["name"])

    forgotten = Button(tr("I forgot my password"), lambda: _recover(app), look=QUIET)
    form = ask_for_password(app, lambda session: open_area(session), [forgotten])
    form.submitted.connect(prepare)


def _recover(app: AppContext) -> None:
    form = FormScreen(
        tr("Choose a new password"),
        [
            tr(
                "Type your recovery code. If you have lost the code, another supervisor can reset "
                "your password on the Settings page."
            )
        ],
        {
            "name": supervisor_field(app),
            "code": fields.text(tr("Recovery code")),
            **new_password_fields(),
        },
        tr("Save the password"),
    )

    def go_on(recovered: tuple[Session, str]) -> None:
        session, code = recovered
        app.navigator.show_supervisor(session)
        show_recovery_code(app, session.name, code, app.navigator.top.refresh)

    fill_in(
        app,
        form,
        lambda records, values: supervisors.recover(
            records, values["name"], values["code"], new_password(values)
        ),
        go_on,
    )
