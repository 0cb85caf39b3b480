"""Looking again at answers and rules, from anywhere."""

from collections.abc import Callable, Sequence

from drills.registry import DRILLS
from trainer.engine.house import House
from trainer.houses.rulebook import Topic
from trainer.questions.marking import Mark
from ui.app.window import Window
from ui.question.review_screen import ReviewScreen
from ui.rules.page import RulesPage
from ui.screens.form_work import save_file


def show_rules(window: Window, house: House, topic: str | None = None) -> None:
    window.push(RulesPage(house, Topic(topic) if topic else None, window.pop))


def save_rule_card(window: Window, house: House) -> None:
    from ui.pdf.rule_card import write_rule_card

    name = f"Rule card of {house.name}"
    save_file(window, name, ".pdf", lambda _, file: write_rule_card(file, house))


def review(window: Window, load: Callable[[int], Mark], count: int, first: int = 0) -> ReviewScreen:
    screen = ReviewScreen(load, count, first)
    screen.closed.connect(window.pop)
    screen.rule_wanted.connect(lambda house, topic: show_rules(window, house, topic))
    window.push(screen)
    return screen


def review_answers(window: Window, answer_ids: Sequence[str], first: int) -> None:
    answers = window.records.answers
    review(window, lambda index: answers.reopen(answer_ids[index], DRILLS), len(answer_ids), first)
