"""A set for a class: made, joined by its code, projected or printed."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from drills.registry import DRILLS
from trainer.base.errors import Refused
from trainer.engine.house import House
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.practice.set_codes import CodedSet, command_for, make_set, read_code
from trainer.questions.sets import MIXED, QuestionSet, offered_drills
from trainer.site.houses import own_houses
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.classroom.page import ClassroomPage, JoinCard
from ui.classroom.projector import ProjectorScreen
from ui.frames.documents import offer_document

if TYPE_CHECKING:
    from ui.pdf.writer import Output

_OnJoin = Callable[[QuestionSet, int], object]


def classroom_page(
    app: AppContext, houses: Sequence[tuple[str, House]], house: House, on_join: _OnJoin | None
) -> Screen:
    """With `on_join`, the page leads with a box for a code."""
    known = [each for _, each in houses]
    join = None
    if on_join:
        join = JoinCard()
        join.entered.connect(partial(_join, join, known, on_join))
    page = ClassroomPage(houses, house, _drill_options(house), join)
    _ClassroomController(app, page, known)
    return page


class _ClassroomController(QObject):
    def __init__(self, app: AppContext, page: ClassroomPage, houses: Sequence[House]) -> None:
        super().__init__(page)
        self._app, self._page, self._houses = app, page, houses
        page.house_chosen.connect(self._change_house)
        page.set_wanted.connect(self._make)
        page.project_wanted.connect(self._project)
        page.print_wanted.connect(self._print)
        self._make()

    def _change_house(self) -> None:
        self._page.drill.offer(_drill_options(self._page.house.value))
        self._make()

    def _make(self) -> None:
        page = self._page
        self._set: CodedSet = make_set(
            DRILLS, self._houses, page.house.value, page.drill.value, page.count.value, Random()
        )
        page.show_set(self._set.code, command_for(self._set, own_houses(self._app.records)))

    def _project(self) -> None:
        code, questions, count = self._set
        screen = ProjectorScreen(questions.question, count, code)
        screen.closed.connect(self._app.navigator.pop)
        self._app.navigator.push(screen)
        screen.fill_screen()

    def _print(self) -> None:
        coded = self._set
        offer_document(
            self._app,
            tr("Class set {code}", code=coded.code),
            lambda _, output: _write(coded, output),
        )


def _write(coded: CodedSet, output: "Output") -> None:
    from ui.pdf.question_set import write_question_set

    code, shown, count = coded
    # A set remembers its last hand, so the worker must not share the projector's.
    questions = QuestionSet(DRILLS, shown.house, shown.drill, shown.seed)
    asked = [questions.question(index) for index in range(count)]
    write_question_set(
        output, questions.title, dotted(questions.house.name, tr("Code: {code}", code=code)), asked
    )


def _join(card: JoinCard, houses: Sequence[House], on_join: _OnJoin, typed: str) -> None:
    try:
        coded = read_code(DRILLS, houses, typed)
    except Refused as refusal:
        card.refuse(str(refusal))
    else:
        on_join(coded.questions, coded.length)


def _drill_options(house: House) -> list[tuple[str, str]]:
    offered = offered_drills(DRILLS, house)
    return [(tr("All drills mixed"), MIXED), *((drill.title, drill.name) for drill in offered)]
