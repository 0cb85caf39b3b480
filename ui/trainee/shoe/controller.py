"""From choosing a shoe to its summary and replays."""

from random import Random

from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from drills.shoe.dealing import deal_a_shoe
from trainer.practice.choices import Choices, ShoeChoice
from trainer.practice.shoe_run import ShoeRun
from trainer.questions.sets import MIXED, QuestionSet
from trainer.records.trainees import Trainee
from ui.app.context import AppContext
from ui.question.review import review_answers
from ui.trainee.practice.controller import put_on_show
from ui.trainee.shoe.page import ShoePage
from ui.trainee.shoe.screen import ShoeScreen
from ui.trainee.shoe.summary_screen import ShoeSummaryScreen


def shoe_page(app: AppContext, trainee: Trainee, choices: Choices) -> QWidget:
    def deal(chosen: ShoeChoice) -> None:
        choices.choose_shoe(chosen)
        source = QuestionSet(DRILLS, choices.house, MIXED)
        decisions = deal_a_shoe(
            choices.house, chosen.players, Random(source.seed), is_rich=chosen.is_rich
        )
        run = ShoeRun(app.records, trainee, source, decisions)
        screen = ShoeScreen(run, chips_only=choices.chips_only, animates=chosen.animates)
        screen.finished.connect(lambda: summarise(run) if run.answered else app.navigator.pop())
        put_on_show(app, screen)

    def summarise(run: ShoeRun) -> None:
        def again() -> None:
            app.navigator.pop()
            deal(choices.shoe)

        screen = ShoeSummaryScreen(run)
        screen.closed.connect(app.navigator.pop)
        screen.again.connect(again)
        screen.replay_wanted.connect(
            lambda number: review_answers(app, run.answer_ids[number], run.first_error[number])
        )
        app.navigator.replace(screen)

    page = ShoePage(choices.house, choices.shoe)
    page.started.connect(deal)
    return page
