"""From the start of a run, through its lessons and pauses, to its summary."""

from collections.abc import Callable, Collection
from random import Random
from typing import TypeVar

from drills.registry import DRILLS
from trainer.coach.learner import Learner
from trainer.coach.runs import CoachedRun, PlacementRun
from trainer.engine.house import House
from trainer.i18n.prose import counted
from trainer.practice.changing_house import ChangingHouseRun, Contrast, contrasts
from trainer.practice.choices import Choices
from trainer.practice.run import Run
from trainer.practice.sprint import WRONG_COSTS, Sprint, personal_bests
from trainer.questions.lessons import lesson_for
from trainer.questions.model import Question, skills_by_name
from trainer.questions.sets import QuestionSet, offered_drills
from trainer.records.answers import AnswerRow, Mode
from trainer.records.trainees import Trainee
from ui.app.context import AppContext
from ui.question.practice_screen import PracticeScreen
from ui.question.review import review_answers, show_rules
from ui.screens.form import FormScreen
from ui.screens.form_work import Values
from ui.trainee.practice.lesson_screen import LessonScreen
from ui.trainee.practice.summary_screen import SummaryScreen
from ui.widgets import fields
from ui.widgets.buttons import shortcut

_Derived = TypeVar("_Derived")


class PracticeController:
    def __init__(
        self, app: AppContext, trainee: Trainee, choices: Choices, go_home: Callable[[], object]
    ) -> None:
        self._app, self._records, self._trainee = app, app.records, trainee
        self._choices, self._go_home = choices, go_home

    def a_set(self, questions: QuestionSet, count: int) -> None:
        self._begin(
            Run(self._records, self._trainee, questions, count),
            lambda: self.a_set(QuestionSet(DRILLS, questions.house, questions.drill), count),
        )

    def coached(self, only: Collection[str] = (), title: str = "With the coach") -> None:
        def begin(learner: Learner) -> None:
            house, count = self._choices.house, self._choices.length
            offered = learner.offered(house)

            def verdict() -> str:
                mastered = sum(state.is_mastered for state in offered)
                return f"You have mastered {mastered} of {len(offered)} skills."

            run = CoachedRun(self._records, self._trainee, learner, house, count, only, title)
            self._begin(run, lambda: self.coached(only, title), verdict)

        self._with_answers(lambda answers: Learner(DRILLS, answers), begin)

    def mistakes(self) -> None:
        def begin(learner: Learner) -> None:
            offered = {state.skill.name for state in learner.offered(self._choices.house)}
            if missed := offered & set(learner.recent_misses):
                self.coached(missed, "My recent mistakes")
            else:
                self._app.notify("You have no recent mistakes to practise.")

        self._with_answers(lambda answers: Learner(DRILLS, answers), begin)

    def what_differs(self, old: House, new: House, chance: Random) -> None:
        app, asked_from, count = self._app, self._app.navigator.top, self._choices.length

        def begin(asked: list[Contrast]) -> None:
            if app.navigator.top is asked_from:
                run = ChangingHouseRun(self._records, self._trainee, DRILLS, old, asked)
                self._begin(run, lambda: self.what_differs(old, new, chance))
                app.window.notice.hide()

        app.notify("Finding the situations that differ…")
        app.background.run(
            lambda _: contrasts(DRILLS, old, new, count, chance), asked_from, begin, app.notify
        )

    def placement(self) -> None:
        run = PlacementRun(self._records, self._trainee, Learner(DRILLS), self._choices.house)

        def verdict() -> str:
            learner = Learner(DRILLS, self._records.answers.of_run(run.facts.id))
            states = learner.offered(run.questions.house)
            known = sum(state.is_known for state in states)
            return (
                f"The coach will skip the lessons and aids of {known} of the {len(states)} skills."
            )

        text = (
            f"For someone who has dealt before: {run.count} questions, with no lessons or aids. "
            "The coach then skips the teaching of what you already know."
        )
        self._offer(
            FormScreen("Placement test", [text], {}, "Start"),
            lambda _: self._begin(run, self.coached, verdict),
        )

    def sprint(self, usual: str | None = None) -> None:
        def offer(bests: dict[str, int]) -> None:
            options = [
                (
                    drill.title + (f" (best {bests[drill.name]})" if drill.name in bests else ""),
                    drill.name,
                )
                for drill in offered_drills(DRILLS, self._choices.house)
            ]
            text = f"One minute. A right answer gains a point, and a wrong one costs {WRONG_COSTS}."
            form = FormScreen(
                "Sprint", [text], {"drill": fields.one_of("Drill", options, usual)}, "Go"
            )
            self._offer(
                form, lambda values: self._sprint(values["drill"], bests.get(values["drill"]))
            )

        self._with_answers(personal_bests, offer)

    def _sprint(self, drill: str, best: int | None) -> None:
        run = Sprint(self._records, self._trainee, QuestionSet(DRILLS, self._choices.house, drill))

        def verdict() -> str:
            record = (
                "A personal best!" if best is None or run.score > best else f"Your best is {best}."
            )
            return f"{counted(run.score, 'point')}. {record if run.score > 0 or best else ''}"

        self._begin(run, lambda: self.sprint(drill), verdict)

    def _with_answers(
        self, derive: Callable[[list[AnswerRow]], _Derived], then: Callable[[_Derived], object]
    ) -> None:
        """Unless the trainee has gone elsewhere by the time that the answers are read."""
        app, asked_from, trainee = self._app, self._app.navigator.top, self._trainee.id
        app.background.run(
            lambda records: derive(records.answers.of_trainee(trainee)),
            asked_from,
            lambda derived: app.navigator.top is asked_from and then(derived),
        )

    def _offer(self, form: FormScreen, then: Callable[[Values], object]) -> None:
        def accept() -> None:
            self._app.navigator.pop()
            then(form.values())

        form.submitted.connect(accept)
        form.cancelled.connect(self._app.navigator.pop)
        self._app.navigator.push(form)

    def _begin(
        self, run: Run, again: Callable[[], object], verdict: Callable[[], str] = str
    ) -> None:
        app, choices = self._app, self._choices
        screen = PracticeScreen(
            run,
            chips_only=choices.chips_only and run.mode is not Mode.PLACEMENT,
            shows_timer=choices.shows_timer,
        )
        screen.finished.connect(lambda: self._summarise(run, again, verdict))
        screen.timer_toggled.connect(lambda is_shown: choices.choose_timer(is_shown))
        put_on_show(app, screen)

    def _summarise(self, run: Run, again: Callable[[], object], verdict: Callable[[], str]) -> None:
        app = self._app

        def leave(then: Callable[[], object] = lambda: None) -> None:
            app.navigator.pop()
            self._go_home()
            then()

        if not run.answered:
            leave()
            return
        subtitle = f"{run.title}  ·  {run.questions.house.name}  ·  {run.trainee.name}"
        screen = SummaryScreen(
            subtitle, self._records.answers.of_run(run.facts.id), DRILLS, verdict()
        )
        screen.closed.connect(lambda: leave())
        screen.again.connect(lambda: leave(again))
        screen.misses.opened.connect(
            lambda first: review_answers(app, screen.misses.answer_ids, first)
        )
        app.navigator.replace(screen)
        if isinstance(run, Sprint) and run.is_over:
            screen.hold_off()


def put_on_show(app: AppContext, screen: PracticeScreen) -> None:
    """Ask the first question, and put lessons, rules and pauses over the screen as it wants."""
    run = screen.run

    def come_back() -> None:
        app.navigator.pop()
        screen.resume()

    def teach(question: Question, action: str) -> None:
        skill = skills_by_name(DRILLS)[question.skill]
        lesson = LessonScreen(lesson_for(question.drill, skill, run.questions.house), action)
        lesson.closed.connect(come_back)
        app.navigator.push(lesson)

    def pause() -> None:
        form = FormScreen("Paused", ["The clock has stopped."], {}, "Go on", cancel="")
        form.submitted.connect(come_back)
        shortcut(form, "F2", come_back)
        app.navigator.push(form)

    screen.rule_wanted.connect(lambda topic: show_rules(app, run.questions.house, topic))
    screen.lesson_wanted.connect(teach)
    screen.pause_wanted.connect(pause)
    app.navigator.push(screen)
    screen.go_on()
