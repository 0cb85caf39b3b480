"""From the first screen to someone's own. Each way in is imported only when it is taken."""

from collections.abc import Callable

from trainer import sample
from trainer.errors import Refused
from trainer.records.preferences import THIS_PC
from trainer.records.trainees import Trainee
from ui.screens.sign_in import SignInScreen
from ui.widgets.buttons import QUIET, Button, shortcut
from ui.window import Window

_LAST_TRAINEE = "last trainee"


def welcome(window: Window) -> None:
    records = window.records
    has_site = records.actions.exist()
    supervisor = Button(
        "Supervisor sign-in" if has_site else "Set up a site, to hold exams", hint="F2", look=QUIET
    )
    check = Button("Check a certificate", hint="F3", look=QUIET)
    last = records.preferences.get(THIS_PC, _LAST_TRAINEE)
    screen = SignInScreen(
        records.trainees.active(), last, supervisor, check, *_sample_offer(window)
    )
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
        from ui.flows.trainee import TraineeFlow

        records.preferences.set(THIS_PC, _LAST_TRAINEE, trainee.id)
        admit(window, trainee, lambda: TraineeFlow(window, trainee))

    def supervise() -> None:
        from ui.flows import site_entry

        (site_entry.sign_in if has_site else site_entry.set_up)(window)

    def check_certificate() -> None:
        from ui.flows.checking import check_a_code

        check_a_code(window)

    screen.added.connect(add)
    screen.picked.connect(enter)
    for button, key, action in ((supervisor, "F2", supervise), (check, "F3", check_certificate)):
        button.clicked.connect(action)
        shortcut(button, key, button.click)
    window.start_over(screen)


def admit(window: Window, trainee: Trainee, then: Callable[[], object]) -> None:
    """Go on at once, or after the trainee's PIN if they have one."""
    if not window.records.secrets.has_pin(trainee.id):
        then()
        return
    from ui.flows.pins import ask_for_pin

    ask_for_pin(window, trainee, then)


def _sample_offer(window: Window) -> list[Button]:
    """Made only while the records are empty."""
    if window.records.actions.exist() or window.records.trainees.persons():
        return []

    def look() -> None:
        from ui.flows.sample import look_around

        look_around(window, welcome)

    button = Button("Look around with a sample class", look, "F4")
    shortcut(button, "F4", button.click)
    return [button]
