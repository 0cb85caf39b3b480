"""What every trainee's page is given."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject

from drills.registry import DRILLS
from trainer.coach.learner import Learner
from trainer.engine.house import House
from trainer.exams.mock import open_mock
from trainer.exams.sitting import Sitting
from trainer.practice.choices import Choices
from trainer.questions.sets import QuestionSet
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.progress import Progress, progress_of
from ui.accounts.pins import change_pin
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.exam.sitting import SittingController
from ui.frames.shell import Page, Shell
from ui.trainee.practice.controller import PracticeController
from ui.widgets.buttons import QUIET, Button


class TraineeContext(QObject):
    def __init__(
        self, app: AppContext, trainee: Trainee, pages: Sequence[Page["TraineeContext"]]
    ) -> None:
        super().__init__()
        self.app, self.records, self.trainee = app, app.records, trainee
        self.choices = Choices(app.records, trainee)
        self.practice = PracticeController(app, trainee, self.choices)
        pin = Button("My PIN", lambda: change_pin(app, trainee), look=QUIET)
        self.shell = Shell(trainee.name, pages, self, pin)
        self.shell.signed_out.connect(app.navigator.show_welcome)
        self.setParent(self.shell)
        app.navigator.start_over(self.shell)

    def open_set(self, questions: QuestionSet, count: int) -> None:
        self.choices.choose_house(questions.house)
        self.practice.start_set(questions, count)

    def open_mock(self, house: House, seed: str) -> None:
        self.choices.choose_house(house)
        # This connection waits longer for a write lock than the window's does.
        with Records(self.records.folder, self.records.clock) as records:
            sitting_id = open_mock(records, DRILLS, self.trainee.id, house, seed)
        sitting = Sitting(self.records, sitting_id, DRILLS, None)
        SittingController(self.app, sitting, lambda: self.shell.visit("exam")).sit_at_once()

    def read_progress(self, page: Screen, show: Callable[[Progress, Learner], object]) -> None:
        def read(records: Records) -> tuple[Progress, Learner]:
            answers = records.answers.of_trainee(self.trainee.id)
            return progress_of(answers), Learner(DRILLS, answers)

        self.app.background.run(read, page, lambda found: show(*found))
