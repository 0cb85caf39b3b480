"""Deals the chosen shoe, and then shows its summary and replays."""

from functools import partial
from random import Random

from drills.registry import DRILLS
from drills.shoe.dealing import deal_a_shoe
from trainer.coach.advice import advice_on
from trainer.practice.choices import ShoeChoice
from trainer.practice.shoe_run import ShoeRun
from trainer.questions.sets import MIXED, QuestionSet
from ui.question.review import review_answers
from ui.trainee.context import TraineeContext
from ui.trainee.practice.controller import show_practice
from ui.trainee.shoe.page import ShoePage
from ui.trainee.shoe.screen import ShoeScreen
from ui.trainee.shoe.summary_screen import ShoeSummaryScreen


def page(context: TraineeContext) -> ShoePage:
    view = ShoePage(context.choices.house, context.choices.shoe)
    view.started.connect(context.choices.choose_shoe)
    view.started.connect(partial(deal, context))
    return view


def deal(context: TraineeContext, chosen: ShoeChoice) -> None:
    choices, house = context.choices, context.choices.house
    source = QuestionSet(DRILLS, house, MIXED)
    decisions = deal_a_shoe(
        house,
        chosen.players,
        Random(source.seed),
        is_rich=chosen.is_rich,
        calls_totals=chosen.calls_totals,
    )
    run = ShoeRun(context.records, context.trainee, source, decisions, chosen)
    screen = ShoeScreen(run, chips_only=choices.chips_only)
    screen.finished.connect(lambda: _summarise(context, run))
    show_practice(context.app, screen)


def _summarise(context: TraineeContext, run: ShoeRun) -> None:
    app = context.app
    if not run.answered:
        app.navigator.pop()
        return
    answers = context.records.answers.of_run(run.facts.id)
    advice = advice_on(((each.skill, bool(each.correct)) for each in answers), DRILLS)
    screen = ShoeSummaryScreen(run, advice)
    screen.closed.connect(app.navigator.pop)
    screen.closed.connect(context.shell.refresh)
    screen.again.connect(lambda: _deal_again(context, run.chosen))
    screen.replay_wanted.connect(
        lambda number: review_answers(app, run.answer_ids, run.first_error[number]).offer_mistakes(
            run.missed
        )
    )
    app.navigator.replace(screen)


def _deal_again(context: TraineeContext, chosen: ShoeChoice) -> None:
    context.app.navigator.pop()
    deal(context, chosen)
