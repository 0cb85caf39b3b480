"""From the first screen to someone's own."""

from trainer.errors import Refused
from trainer.records.preferences import THIS_PC
from trainer.records.trainees import Trainee
from ui.screens.sign_in import SignInScreen
from ui.window import Window

_LAST_TRAINEE = "last trainee"


def welcome(window: Window) -> None:
    records = window.records
    screen = SignInScreen(records.trainees.all(), records.preferences.get(THIS_PC, _LAST_TRAINEE))

    def add(name: str) -> None:
        try:
            enter(records.trainees.find_or_add(name))
        except Refused as refusal:
            screen.refuse(refusal.sentence)

    def enter(trainee: Trainee) -> None:
        from ui.flows.trainee import TraineeFlow

        records.preferences.set(THIS_PC, _LAST_TRAINEE, trainee.id)
        TraineeFlow(window, trainee)

    screen.added.connect(add)
    screen.picked.connect(enter)
    window.start_over(screen)
