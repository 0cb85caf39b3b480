"""What every trainee's page is given."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QSizePolicy

from drills.registry import DRILLS
from trainer.blueprints.blueprint import Blueprint
from trainer.coach.learner import Learner
from trainer.course.take_home import own_answers
from trainer.engine.house import House
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.mock import open_mock
from trainer.i18n.messages import tr
from trainer.practice.choices import Choices
from trainer.questions.sets import QuestionSet
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.progress import Progress, progress_of
from ui.accounts.pins import change_pin
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.exam.sitting import SittingController
from ui.frames.language_chooser import language_button
from ui.frames.shell import Page, Shell
from ui.frames.side_bar import SideBarButton
from ui.trainee.practice.controller import PracticeController
from ui.widgets.buttons import shortcut
from ui.widgets.choice import Choice

_LONGEST_HOUSE_NAME = 40


class TraineeContext(QObject):
    def __init__(
        self, app: AppContext, trainee: Trainee, pages: Sequence[Page["TraineeContext"]]
    ) -> None:
        super().__init__()
        self.app, self.records, self.trainee = app, app.records, trainee
        app.languages.speak_to(trainee.id)
        self.choices = Choices(app.records, trainee)
        self.practice = PracticeController(app, trainee, self.choices)
        pin = SideBarButton(tr("My PIN"), "key-round", lambda: change_pin(app, trainee))
        language = language_button(app, trainee.id, self._show_again)
        self.house = Choice(
            tr("House"),
            self.choices.houses,
            self.choices.house,
            self._change_house,
            longest=_LONGEST_HOUSE_NAME,
        )
        self.house.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.shell = Shell(app, trainee.name, pages, self, head=[self.house], foot=[pin, language])
        shortcut(self.shell, "Alt+H", self.house.showPopup, tr("Choose a house"))
        self.shell.signed_out.connect(app.navigator.show_welcome)
        self.setParent(self.shell)
        app.navigator.start_over(self.shell)

    def open_set(self, questions: QuestionSet, count: int) -> None:
        self.use_house(questions.house)
        self.practice.start_set(questions, count)

    def open_mock(self, house: House, seed: str, exam: Blueprint | None = None) -> None:
        self.use_house(house)
        # This connection waits longer for a write lock than the window's does.
        with Records(self.records.folder, self.records.clock) as records:
            sitting_id = open_mock(records, DRILLS, self.trainee.id, house, seed, exam)
        sitting = open_sitting(self.records, sitting_id, DRILLS, None)
        SittingController(self.app, sitting, lambda: self.shell.visit("exam")).sit_at_once()

    def read_progress(self, page: Screen, show: Callable[[Progress, Learner], object]) -> None:
        def read(records: Records) -> tuple[Progress, Learner]:
            answers = own_answers(records, self.trainee)
            return progress_of(answers), Learner(DRILLS, answers)

        self.app.background.run(read, page, lambda found: show(*found))

    def _show_again(self) -> None:
        self.app.navigator.show_trainee(self.trainee)

    def _change_house(self, house: House) -> None:
        self.choices.choose_house(house)
        self.shell.refresh()
        self.house.setFocus()

    def use_house(self, house: House) -> None:
        self.choices.choose_house(house)
        self.house.offer(self.choices.houses)
        self.house.choose(house)
