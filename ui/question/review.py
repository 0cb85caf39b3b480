"""Looking again at answers and rules, from anywhere."""

from collections.abc import Callable, Sequence

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.houses.rulebook import Topic
from trainer.questions.marking import Mark
from ui.app.context import AppContext
from ui.question.review_screen import ReviewScreen
from ui.rules.page import RulesPage
from ui.screens.form_work import save_file


def show_rules(app: AppContext, house: House, topic: str | None = None) -> None:
    app.navigator.push(RulesPage(house, Topic(topic) if topic else None, app.navigator.pop))


def save_rule_card(app: AppContext, house: House) -> None:
    from ui.pdf.rule_card import write_rule_card

    name = f"Rule card of {house.name}"
    save_file(app, name, ".pdf", lambda _, file: write_rule_card(file, house))


def review(
    app: AppContext, load: Callable[[int], Mark], count: int, first: int = 0
) -> ReviewScreen:
    screen = ReviewScreen(load, count, first)
    screen.closed.connect(app.navigator.pop)
    screen.rule_wanted.connect(lambda house, topic: show_rules(app, house, topic))
    app.navigator.push(screen)
    return screen


def review_answers(app: AppContext, answer_ids: Sequence[str], first: int) -> None:
    answers = app.records.answers
    review(app, lambda index: answers.reopen(answer_ids[index], DRILLS), len(answer_ids), first)
