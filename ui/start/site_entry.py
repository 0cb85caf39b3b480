"""How a supervisor gets in: by founding the site, by password, or by recovery code."""

from collections.abc import Callable
from dataclasses import replace

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.houses.catalogue import DEFAULT_HOUSE, built_in_houses, find_house
from trainer.houses.kinds import LONGEST_NAME
from trainer.records import Records
from trainer.site import supervisors
from trainer.site.session import Session
from trainer.site.settings import confirm_house, found_site, the_site
from ui.app.window import Window
from ui.house_editor.controller import edit_house
from ui.screens.form import FormScreen
from ui.screens.form_work import Values, fill_in, new_password, new_password_fields, save_file
from ui.widgets import fields
from ui.widgets.buttons import QUIET, Button
from ui.widgets.labels import Label

_OWN_RULES = "Our own, which I will set next"


def set_up(window: Window) -> None:
    usual = find_house(DEFAULT_HOUSE)
    form = FormScreen(
        "Set up a site",
        [
            "A site has supervisors, who hold exams and sign certificates. "
            "Practice needs none of this."
        ],
        {
            "site": fields.text("The casino or school", hint="As it should read on certificates"),
            "house": fields.one_of(
                "Its house rules",
                [*((each.name, each) for each in built_in_houses().values()), (_OWN_RULES, None)],
                usual,
            ),
            "name": fields.text("Your name, as the first supervisor"),
            **new_password_fields("Your password"),
        },
        "Set up",
    )

    def found(records: Records, values: Values) -> tuple[Session, str]:
        house = values["house"] or usual
        return found_site(records, values["site"], house, values["name"], new_password(values))

    def go_on(founded: tuple[Session, str]) -> None:
        (session, code), has_own_rules = founded, form.values()["house"] is None
        refresh = _enter(window, session)

        def set_rules() -> None:
            if has_own_rules:
                house = replace(usual, name=the_site(window.records).name[:LONGEST_NAME].strip())
                edit_house(window, session, "Your house rules", house, refresh, for_exams=True)
            else:
                confirm_rules(window, session, refresh)

        show_recovery_code(window, session.name, code, set_rules)

    fill_in(window, form, found, go_on)


def sign_in(window: Window) -> None:
    forgotten = Button("Forgotten it?", lambda: _recover(window), look=QUIET)
    asked = {"name": _who(window), "password": fields.secret("Password")}
    form = FormScreen("Supervisor sign-in", [], asked, "Sign in", extras=[forgotten])
    form.setFocusProxy(asked["password"].widget)
    fill_in(
        window,
        form,
        lambda records, values: supervisors.sign_in(records, values["name"], values["password"]),
        lambda session: _enter(window, session),
    )


def show_recovery_code(window: Window, name: str, code: str, then: Callable[[], object]) -> None:
    def print_it() -> None:
        from ui.pdf.recovery import write_recovery_sheet

        save_file(
            window,
            f"Recovery code of {name}",
            ".pdf",
            lambda records, file: write_recovery_sheet(
                file, the_site(records).name, name, code, is_sample=records.actions.are_a_sample()
            ),
        )

    def leave() -> None:
        window.pop()
        then()

    body: list[str | Label] = [
        f"If {name} forgets the password, this code lets them choose another. "
        "Print it or write it down, and lock it away. It cannot be shown again.",
        Label(code, "code"),
    ]
    extras = [Button("Save as PDF, to print…", print_it)]
    form = FormScreen("The recovery code", body, {}, "It is kept safe", cancel="", extras=extras)
    form.submitted.connect(leave)
    window.push(form)


def confirm_rules(window: Window, session: Session, then: Callable[[], object]) -> None:
    from ui.house_editor.confirm_screen import ConfirmHouseScreen

    site = the_site(window.records)
    screen = ConfirmHouseScreen(site.house, DRILLS, site.to_confirm, site.left_out)

    def confirm(house: House, left_out: tuple[str, ...]) -> None:
        window.background.run(
            lambda records: confirm_house(records, session, house, left_out),
            screen,
            leave,
            screen.refuse,
        )

    def leave(_: object = None) -> None:
        if window.top is screen:
            window.pop()
            then()

    screen.confirmed.connect(confirm)
    screen.postponed.connect(leave)
    window.push(screen)


def _recover(window: Window) -> None:
    form = FormScreen(
        "A forgotten password",
        [
            "Use your recovery code. If that is lost too, "
            "another supervisor can reset your password under Site."
        ],
        {"name": _who(window), "code": fields.text("Recovery code"), **new_password_fields()},
        "Set the password",
    )

    def go_on(recovered: tuple[Session, str]) -> None:
        session, code = recovered
        show_recovery_code(window, session.name, code, _enter(window, session))

    fill_in(
        window,
        form,
        lambda records, values: supervisors.recover(
            records, values["name"], values["code"], new_password(values)
        ),
        go_on,
    )


def _who(window: Window) -> fields.Field:
    names = [each.name for each in supervisors.all_supervisors(window.records) if each.is_active]
    return fields.one_of("Supervisor", [(name, name) for name in names] or [("Nobody", "")])


def _enter(window: Window, session: Session) -> Callable[[], None]:
    """Open the supervisor's pages, and return what reads them anew."""
    from ui.supervisor.area import open_desk

    return open_desk(window, session).refresh
