"""From the first screen to someone's own. Each way in is imported only when it is taken."""

from collections.abc import Callable

from trainer import sample
from trainer.base.errors import Refused
from trainer.base.this_pc import this_pc
from trainer.records.preferences import THIS_PC
from trainer.records.trainees import Trainee
from ui.app.context import AppContext
from ui.start.welcome_screen import WelcomeScreen
from ui.widgets.buttons import QUIET, Button, shortcut
from ui.widgets.following import Follower

_LAST_TRAINEE = "last trainee"


def welcome(app: AppContext) -> None:
    records = app.records
    has_site = records.actions.exist()
    supervisor = Button(
        "Supervisor sign-in" if has_site else "Set up a site", hint="F2", look=QUIET
    )
    supervisor.setEnabled(has_site or not this_pc(records.folder).has_joined)
    check = Button("Check a certificate", hint="F3", look=QUIET)
    last = records.preferences.get(THIS_PC, _LAST_TRAINEE)
    screen = WelcomeScreen(records.trainees.active(), last, supervisor, check, *_offers(app))
    if records.actions.are_a_sample():
        screen.show_footnote(
            f"This sample's supervisor is {sample.SUPERVISOR}, with the password {sample.PASSWORD}"
        )

    def add(name: str) -> None:
        try:
            enter(records.trainees.find_or_add(name))
        except Refused as refusal:
            screen.refuse(refusal.sentence)

    def enter(trainee: Trainee) -> None:
        records.preferences.set(THIS_PC, _LAST_TRAINEE, trainee.id)
        admit(app, trainee, lambda: app.navigator.show_trainee(trainee))

    def supervise() -> None:
        from ui.start import site_entry

        (site_entry.sign_in if has_site else site_entry.set_up)(app)

    def check_certificate() -> None:
        from ui.exam.check_certificate import check_a_code

        check_a_code(app)

    def refresh_if_untouched() -> None:
        if app.navigator.top is screen and not screen.name.text():
            welcome(app)

    screen.added.connect(add)
    screen.picked.connect(enter)
    for button, key, action in ((supervisor, "F2", supervise), (check, "F3", check_certificate)):
        button.clicked.connect(action)
        shortcut(button, key, button.click)
    Follower(screen, refresh_if_untouched, app.roster_changed)
    app.navigator.start_over(screen)


def admit(app: AppContext, trainee: Trainee, then: Callable[[], object]) -> None:
    """Go on at once, or after the trainee's PIN if they have one."""
    if not app.records.secrets.has_pin(trainee.id):
        then()
        return
    from ui.accounts.pins import ask_for_pin

    ask_for_pin(app, trainee, then)


def _offers(app: AppContext) -> list[Button]:
    """A room or a backup, until there is a site, and a sample class while there are no records."""

    def join() -> None:
        from ui.storage.connect import connect

        connect(app, app.navigator.show_welcome)

    def look() -> None:
        from ui.start.sample import look_around

        look_around(app)

    def bring_back() -> None:
        from ui.storage.restore import restore

        restore(app, None, app.navigator.show_welcome)

    if app.records.actions.exist():
        return []
    offers = {
        "F5": Button("Join a room", join, "F5", QUIET),
        "F6": Button("Restore a backup", bring_back, "F6", QUIET),
    }
    if app.records.is_empty():
        offers["F4"] = Button("Look around with a sample class", look, "F4")
    for key, button in offers.items():
        shortcut(button, key, button.click)
    return [offers[key] for key in sorted(offers)]
