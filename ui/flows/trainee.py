"""What a signed-in trainee can reach."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.exams.mock import open_mock
from trainer.exams.sitting import Sitting
from trainer.practice.choices import Choices
from trainer.practice.run import Run
from trainer.practice.sets import QuestionSet
from trainer.records import Records
from trainer.records.trainees import Trainee
from trainer.reports.goal_progress import current_goals
from trainer.reports.progress import progress_of
from ui.flows.my_exams import my_exams
from ui.flows.pins import change_pin
from ui.flows.reviewing import review_answers, show_rules
from ui.flows.sitting import SittingFlow
from ui.flows.welcome import welcome
from ui.screens.home import HomePage
from ui.screens.practice import PracticeScreen
from ui.screens.progress import ProgressPage
from ui.screens.rules import RulesPage
from ui.screens.shell import Shell
from ui.screens.summary import SummaryScreen
from ui.widgets.buttons import QUIET, Button
from ui.window import Window


class TraineeFlow(QObject):
    def __init__(self, window: Window, trainee: Trainee) -> None:
        super().__init__()
        self._window, self._records, self._trainee = window, window.records, trainee
        self._choices = Choices(window.records, trainee)
        pages = {
            "Practise": self._home,
            "Exam": self._exams,
            "My progress": self._progress,
            "House rules": lambda: RulesPage(self._choices.house),
        }
        self._shell = Shell(
            trainee.name, pages, Button("My PIN", lambda: change_pin(window, trainee), look=QUIET)
        )
        self._shell.signed_out.connect(lambda: welcome(window))
        self.setParent(self._shell)
        window.start_over(self._shell)

    def open_set(self, questions: QuestionSet, count: int) -> None:
        self._choices.choose_house(questions.house)
        self._window.push(self._practice(questions, count))

    def open_mock(self, house: House, seed: str) -> None:
        self._choices.choose_house(house)
        with Records(self._records.folder, self._records.clock) as patient:
            sitting_id = open_mock(patient, DRILLS, self._trainee.id, house, seed)
        sitting = Sitting(self._records, sitting_id, DRILLS, None)
        SittingFlow(self._window, sitting, lambda: self._shell.visit("Exam")).sit_at_once()

    def _exams(self) -> QWidget:
        return my_exams(
            self._window, self._trainee, self._choices.house, lambda: self._shell.refresh()
        )

    def _home(self) -> HomePage:
        choices = self._choices
        page = HomePage(DRILLS, choices.houses, choices.house, choices.length)
        page.started.connect(
            lambda drill: self.open_set(QuestionSet(DRILLS, choices.house, drill), choices.length)
        )
        page.house_chosen.connect(self._change_house)
        page.length_chosen.connect(lambda length: choices.choose_length(length))
        self._load_progress(page)
        trainee = self._trainee
        self._window.background.run(
            lambda records: current_goals(records, DRILLS, trainee), page, page.show_goals
        )
        return page

    def _change_house(self, house: House) -> None:
        self._choices.choose_house(house)
        self._shell.refresh()
        if isinstance(page := self._shell.page, HomePage):
            page.house.setFocus()

    def _progress(self) -> ProgressPage:
        page = ProgressPage(DRILLS, self._choices.house)
        page.misses.opened.connect(
            lambda first: review_answers(self._window, page.misses.answer_ids, first)
        )
        self._load_progress(page)
        return page

    def _load_progress(self, page: HomePage | ProgressPage) -> None:
        trainee = self._trainee.id
        self._window.background.run(
            lambda records: progress_of(records.answers.of_trainee(trainee)),
            page,
            page.show_progress,
        )

    def _practice(self, questions: QuestionSet, count: int) -> PracticeScreen:
        run = Run(self._records, self._trainee, questions, count)
        screen = PracticeScreen(run)
        screen.finished.connect(lambda: self._summarise(run))
        screen.rule_wanted.connect(lambda topic: show_rules(self._window, questions.house, topic))
        return screen

    def _summarise(self, run: Run) -> None:
        if not run.answered:
            self._go_home()
            return
        house = run.questions.house
        subtitle = f"{run.questions.title}  ·  {house.name}  ·  {run.trainee.name}"
        screen = SummaryScreen(subtitle, self._records.answers.of_run(run.facts.id), DRILLS)
        screen.closed.connect(self._go_home)
        screen.misses.opened.connect(
            lambda first: review_answers(self._window, screen.misses.answer_ids, first)
        )
        screen.again.connect(
            lambda: self._window.replace(
                self._practice(QuestionSet(DRILLS, house, run.questions.drill), run.count)
            )
        )
        self._window.replace(screen)

    def _go_home(self) -> None:
        self._window.pop()
        self._shell.refresh()
