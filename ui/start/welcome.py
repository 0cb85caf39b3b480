"""From the first screen to someone's own. Each way in is imported only when it is taken."""

from collections.abc import Callable

from trainer import sample
from trainer.base.errors import Refused
from trainer.base.this_pc import this_pc
from trainer.records.preferences import THIS_PC
from trainer.records.trainees import Trainee
from ui.app.window import Window
from ui.start.welcome_screen import SignInScreen
from ui.widgets.buttons import QUIET, Button, shortcut
from ui.widgets.following import Follower

_LAST_TRAINEE = "last trainee"


def welcome(window: Window) -> None:
    records = window.records
    has_site = records.actions.exist()
    supervisor = Button(
        "Supervisor sign-in" if has_site else "Set up a site", hint="F2", look=QUIET
    )
    supervisor.setEnabled(has_site or not this_pc(records.folder).has_joined)
    check = Button("Check a certificate", hint="F3", look=QUIET)
    last = records.preferences.get(THIS_PC, _LAST_TRAINEE)
    screen = SignInScreen(records.trainees.active(), last, supervisor, check, *_offers(window))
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
        from ui.trainee.area import TraineeFlow

        records.preferences.set(THIS_PC, _LAST_TRAINEE, trainee.id)
        admit(window, trainee, lambda: TraineeFlow(window, trainee))

    def supervise() -> None:
        from ui.start import site_entry

        (site_entry.sign_in if has_site else site_entry.set_up)(window)

    def check_certificate() -> None:
        from ui.exam.check_certificate import check_a_code

        check_a_code(window)

    def refresh_if_untouched() -> None:
        if window.top is screen and not screen.name.text():
            welcome(window)

    screen.added.connect(add)
    screen.picked.connect(enter)
    for button, key, action in ((supervisor, "F2", supervise), (check, "F3", check_certificate)):
        button.clicked.connect(action)
        shortcut(button, key, button.click)
    Follower(screen, refresh_if_untouched, window.roster_changed)
    window.start_over(screen)


def admit(window: Window, trainee: Trainee, then: Callable[[], object]) -> None:
    """Go on at once, or after the trainee's PIN if they have one."""
    if not window.records.secrets.has_pin(trainee.id):
        then()
        return
    from ui.accounts.pins import ask_for_pin

    ask_for_pin(window, trainee, then)


def _offers(window: Window) -> list[Button]:
    """A room or a backup, until there is a site, and a sample class while there are no records."""

    def join() -> None:
        from ui.storage.connect import connect

        connect(window, lambda: welcome(window))

    def look() -> None:
        from ui.start.sample import look_around

        look_around(window, welcome)

    def bring_back() -> None:
        from ui.storage.restore import restore

        restore(window, None, lambda: welcome(window))

    if window.records.actions.exist():
        return []
    offers = {
        "F5": Button("Join a room", join, "F5", QUIET),
        "F6": Button("Restore a backup", bring_back, "F6", QUIET),
    }
    if window.records.is_empty():
        offers["F4"] = Button("Look around with a sample class", look, "F4")
    for key, button in offers.items():
        shortcut(button, key, button.click)
    return [offers[key] for key in sorted(offers)]
