"""Starts each kind of practice run, and shows its lessons, pauses and summary."""

from collections.abc import Callable, Collection
from functools import partial
from random import Random
from typing import TypeVar

from drills.registry import DRILLS
from trainer.coach.learner import Learner
from trainer.coach.runs import CoachedRun, PlacementRun
from trainer.course.next_task import Task
from trainer.course.take_home import own_answers
from trainer.engine.house import House
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.practice.changing_house import ChangingHouseRun, Contrast, contrasts
from trainer.practice.choices import Choices
from trainer.practice.run import Run
from trainer.practice.sprint import WRONG_COSTS, Sprint, personal_bests
from trainer.questions.lessons import lesson_for
from trainer.questions.model import Question, Skill, skills_by_name
from trainer.questions.sets import QuestionSet, offered_drills
from trainer.records.answers import AnswerRow, Mode
from trainer.records.people import Trainee
from ui.app.context import AppContext
from ui.frames.form import FormScreen, ask_for_values, show_form
from ui.question.practice_screen import PracticeScreen
from ui.question.review import review_answers, show_rules
from ui.trainee.practice.lesson_screen import LessonScreen
from ui.trainee.practice.summary_screen import SummaryScreen
from ui.widgets import fields
from ui.widgets.buttons import shortcut

_Derived = TypeVar("_Derived")


class PracticeController:
    def __init__(self, app: AppContext, trainee: Trainee, choices: Choices) -> None:
        self._app, self._records, self._trainee, self._choices = app, app.records, trainee, choices

    def start_drill(self, drill: str) -> None:
        questions = QuestionSet(DRILLS, self._choices.house, drill)
        screen = self.start_set(questions, self._choices.length)
        if drill in DRILLS and not self._records.answers.has_tried(self._trainee.id, drill):
            screen.offer_lesson()

    def start_set(self, questions: QuestionSet, count: int) -> PracticeScreen:
        return self._begin(
            Run(self._records, self._trainee, questions, count),
            lambda: self.start_set(QuestionSet(DRILLS, questions.house, questions.drill), count),
        )

    def start_coached(self, only: Collection[str] = (), title: str = "") -> None:
        self._with_answers(
            partial(Learner, DRILLS),
            lambda learner: self._coach(learner, only, title or tr("With the coach")),
        )

    def start_task(self, task: Task, go_on: Callable[[], object]) -> None:
        """`go_on` continues the course."""

        def begin(learner: Learner) -> None:
            house, count = self._choices.house, self._choices.length
            run = CoachedRun(
                self._records,
                self._trainee,
                learner,
                house,
                count,
                task.skills,
                task.title,
                task.to_master,
            )
            self._begin(run, go_on, lambda: run.news, tr("Continue"))

        self._with_answers(partial(Learner, DRILLS), begin)

    def start_skill(self, skill: Skill) -> None:
        self.start_coached({skill.name}, skill.title)

    def start_mistakes(self) -> None:
        self._with_answers(partial(Learner, DRILLS), self._coach_mistakes)

    def start_differences(self, old: House, new: House, chance: Random) -> None:
        app, asked_from, count = self._app, self._app.navigator.top, self._choices.length

        def begin(asked: list[Contrast]) -> None:
            if app.navigator.top is asked_from:
                run = ChangingHouseRun(self._records, self._trainee, DRILLS, old, asked)
                self._begin(run, lambda: self.start_differences(old, new, chance))
                app.window.notice.hide()

        app.notify(tr("Looking for questions with different answers…"))
        app.background.run(
            lambda _: contrasts(DRILLS, old, new, count, chance), asked_from, begin, app.notify
        )

    def offer_placement(self) -> None:
        run = PlacementRun(self._records, self._trainee, Learner(DRILLS), self._choices.house)
        text = tr(
            "This test is for people who have dealt before. It has {number} questions, with no "
            "lessons or help. After the test, the coach skips the lessons that you do not need.",
            number=run.count,
        )
        verdict = partial(self._placement_verdict, run)
        form = FormScreen(tr("Placement test"), [text], {}, tr("Start"))
        ask_for_values(
            self._app, form, lambda _: self._begin(run, lambda: None, verdict, tr("Continue"))
        )

    def offer_sprint(self, usual: str | None = None) -> None:
        self._with_answers(personal_bests, partial(self._ask_for_sprint, usual))

    def _coach(self, learner: Learner, only: Collection[str], title: str) -> None:
        house, count = self._choices.house, self._choices.length
        run = CoachedRun(self._records, self._trainee, learner, house, count, only, title)
        self._begin(run, lambda: self.start_coached(only, title), lambda: run.news)

    def _coach_mistakes(self, learner: Learner) -> None:
        offered = {state.skill.name for state in learner.offered(self._choices.house)}
        if missed := offered & set(learner.recent_misses):
            self.start_coached(missed, tr("My recent mistakes"))
        else:
            self._app.notify(tr("You have no recent mistakes to practise."))

    def _placement_verdict(self, run: Run) -> str:
        learner = Learner(DRILLS, self._records.answers.of_run(run.facts.id))
        states = learner.offered(run.questions.house)
        known = sum(state.is_known for state in states)
        return tr(
            "You already know {known} of {total} skills. The coach will skip those lessons.",
            known=known,
            total=len(states),
        )

    def _ask_for_sprint(self, usual: str | None, bests: dict[str, int]) -> None:
        options = [
            (
                tr("{drill} (best score: {score})", drill=each.title, score=bests[each.name])
                if each.name in bests
                else each.title,
                each.name,
            )
            for each in offered_drills(DRILLS, self._choices.house)
        ]
        text = tr(
            "You have one minute. A correct answer adds 1 to your score. "
            "A wrong answer subtracts {points}.",
            points=WRONG_COSTS,
        )
        form = FormScreen(
            tr("Sprint"), [text], {"drill": fields.one_of(tr("Drill"), options, usual)}, tr("Start")
        )
        ask_for_values(
            self._app,
            form,
            lambda values: self._sprint(values["drill"], bests.get(values["drill"])),
        )

    def _sprint(self, drill: str, best: int | None) -> None:
        run = Sprint(self._records, self._trainee, QuestionSet(DRILLS, self._choices.house, drill))
        self._begin(run, lambda: self.offer_sprint(drill), partial(_sprint_verdict, run, best))

    def _with_answers(
        self, derive: Callable[[list[AnswerRow]], _Derived], then: Callable[[_Derived], object]
    ) -> None:
        """Reads the answers in the background, and does nothing if the trainee has moved on."""
        app, asked_from, trainee = self._app, self._app.navigator.top, self._trainee
        app.background.run(
            lambda records: derive(own_answers(records, trainee)),
            asked_from,
            lambda derived: app.navigator.top is asked_from and then(derived),
        )

    def _begin(
        self,
        run: Run,
        again: Callable[[], object],
        verdict: Callable[[], str] = str,
        again_label: str = "",
    ) -> PracticeScreen:
        app, choices = self._app, self._choices
        screen = PracticeScreen(
            run,
            chips_only=choices.chips_only and run.mode is not Mode.PLACEMENT,
            shows_timer=choices.shows_timer,
        )
        screen.finished.connect(lambda: self._summarise(run, again, verdict, again_label))
        screen.timer_toggled.connect(choices.choose_timer)
        show_practice(app, screen)
        return screen

    def _summarise(
        self, run: Run, again: Callable[[], object], verdict: Callable[[], str], again_label: str
    ) -> None:
        app = self._app
        if not run.answered:
            self._leave()
            return
        subtitle = f"{run.title}  ·  {run.questions.house.name}  ·  {run.trainee.name}"
        screen = SummaryScreen(
            subtitle, self._records.answers.of_run(run.facts.id), DRILLS, verdict(), again_label
        )
        screen.closed.connect(lambda: self._leave())
        screen.again.connect(lambda: self._leave(again))
        screen.skill_wanted.connect(lambda skill: self._leave(lambda: self.start_skill(skill)))
        screen.misses.opened.connect(
            lambda first: review_answers(app, screen.misses.answer_ids, first)
        )
        app.navigator.replace(screen)
        if isinstance(run, Sprint) and run.is_over:
            screen.ignore_input_briefly()

    def _leave(self, then: Callable[[], object] = lambda: None) -> None:
        self._app.navigator.pop()
        self._app.navigator.top.refresh()
        then()


def _sprint_verdict(run: Sprint, best: int | None) -> str:
    score = tr_plural("You scored {count} point.", "You scored {count} points.", run.score)
    if best is None or run.score > best:
        return sentences(score, tr("That is your best score.") if run.score > 0 else "")
    return sentences(score, tr("Your best score is {score}.", score=best) if best else "")


def show_practice(app: AppContext, screen: PracticeScreen) -> None:
    """Shows the screen and its first question, and its lessons, rules and pauses on request."""
    house = screen.run.questions.house
    screen.rule_wanted.connect(lambda topic: show_rules(app, house, topic))
    screen.lesson_wanted.connect(lambda question, action: _teach(app, screen, question, action))
    screen.pause_wanted.connect(lambda: _pause(app, screen))
    app.navigator.push(screen)
    screen.go_on()


def _teach(app: AppContext, screen: PracticeScreen, question: Question, action: str) -> None:
    skill = skills_by_name(DRILLS)[question.skill]
    lesson = LessonScreen(lesson_for(question.drill, skill, screen.run.questions.house), action)
    lesson.closed.connect(lambda: _resume(app, screen))
    app.navigator.push(lesson)


def _pause(app: AppContext, screen: PracticeScreen) -> None:
    form = FormScreen(tr("Paused"), [tr("The clock is stopped.")], {}, tr("Continue"), cancel="")
    shortcut(form, "F2", form.submit.click)
    show_form(app, form, lambda: _resume(app, screen))


def _resume(app: AppContext, screen: PracticeScreen) -> None:
    app.navigator.pop()
    screen.resume()
