"""What a signed-in trainee can reach."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.coach.choosing import why
from trainer.coach.learner import Learner
from trainer.engine.house import House
from trainer.exams.mock import open_mock
from trainer.exams.sitting import Sitting
from trainer.practice.choices import Choices
from trainer.questions.sets import QuestionSet
from trainer.records import Records
from trainer.records.trainees import Trainee
from trainer.reports.goal_progress import current_goals
from trainer.reports.progress import Progress, progress_of
from ui.accounts.pins import change_pin
from ui.app.context import AppContext
from ui.classroom.controller import classroom_page
from ui.exam.sitting import SittingController
from ui.question.review import review_answers, save_rule_card
from ui.rules.page import RulesPage
from ui.screens.shell import Shell
from ui.trainee.changing_house import changing_house_page
from ui.trainee.home.page import HomePage
from ui.trainee.my_exams import my_exams
from ui.trainee.practice.controller import PracticeController
from ui.trainee.progress.page import ProgressPage
from ui.trainee.shoe.controller import shoe_page
from ui.widgets.buttons import QUIET, Button


class TraineeArea(QObject):
    def __init__(self, app: AppContext, trainee: Trainee) -> None:
        super().__init__()
        self._app, self._records, self._trainee = app, app.records, trainee
        self._choices = choices = Choices(app.records, trainee)
        self._practising = PracticeController(app, trainee, choices, self._refresh)
        pages = {
            "Practise": self._home,
            "Deal a shoe": lambda: shoe_page(app, trainee, choices),
            "Exam": lambda: my_exams(app, trainee, choices.house, self._refresh),
            "My progress": self._progress,
            "House rules": self._rules,
            "Classroom": lambda: classroom_page(app, choices.houses, choices.house, self.open_set),
            "What differs": lambda: changing_house_page(app, choices, self._practising),
        }
        pin = Button("My PIN", lambda: change_pin(app, trainee), look=QUIET)
        self._shell = Shell(trainee.name, pages, pin)
        self._shell.signed_out.connect(app.navigator.show_welcome)
        self.setParent(self._shell)
        app.navigator.start_over(self._shell)

    def open_set(self, questions: QuestionSet, count: int) -> None:
        self._choices.choose_house(questions.house)
        self._practising.a_set(questions, count)

    def open_mock(self, house: House, seed: str) -> None:
        self._choices.choose_house(house)
        with Records(self._records.folder, self._records.clock) as patient:
            sitting_id = open_mock(patient, DRILLS, self._trainee.id, house, seed)
        sitting = Sitting(self._records, sitting_id, DRILLS, None)
        SittingController(self._app, sitting, lambda: self._shell.visit("Exam")).sit_at_once()

    def _refresh(self) -> None:
        self._shell.refresh()

    def _home(self) -> QWidget:
        choices, practising, trainee = self._choices, self._practising, self._trainee
        page = HomePage(DRILLS, choices)

        def show(found: tuple[Progress, Learner]) -> None:
            progress, learner = found
            page.show_progress(progress)
            page.why.setText(
                why(learner, learner.offered(choices.house), self._records.clock.today())
            )

        page.coach_wanted.connect(lambda: practising.coached())
        page.started.connect(
            lambda drill: self.open_set(QuestionSet(DRILLS, choices.house, drill), choices.length)
        )
        page.mistakes_wanted.connect(lambda: practising.mistakes())
        page.sprint_wanted.connect(lambda: practising.sprint())
        page.placement_wanted.connect(lambda: practising.placement())
        page.house_chosen.connect(self._change_house)
        page.length_chosen.connect(lambda length: choices.choose_length(length))
        page.chips_only.toggled.connect(lambda is_on: choices.choose_chips_only(is_on))
        self._app.background.run(lambda records: _study(records, trainee), page, show)
        self._app.background.run(
            lambda records: current_goals(records, DRILLS, trainee), page, page.show_goals
        )
        return page

    def _rules(self) -> QWidget:
        house = self._choices.house
        card = Button("Rule card…", lambda: save_rule_card(self._app, house))
        return RulesPage(house, buttons=[card])

    def _change_house(self, house: House) -> None:
        self._choices.choose_house(house)
        self._refresh()
        if isinstance(page := self._shell.page, HomePage):
            page.house.setFocus()

    def _progress(self) -> QWidget:
        page, trainee = ProgressPage(DRILLS, self._choices.house), self._trainee

        def show(found: tuple[Progress, Learner]) -> None:
            page.show_progress(found[0])
            page.show_learner(found[1])

        page.misses.opened.connect(
            lambda first: review_answers(self._app, page.misses.answer_ids, first)
        )
        page.skill_wanted.connect(lambda skill: self._practising.coached({skill.name}, skill.title))
        self._app.background.run(lambda records: _study(records, trainee), page, show)
        return page


def _study(records: Records, trainee: Trainee) -> tuple[Progress, Learner]:
    answers = records.answers.of_trainee(trainee.id)
    return progress_of(answers), Learner(DRILLS, answers)
