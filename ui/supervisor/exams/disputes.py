"""Ruling on contested questions, as inspector."""

from functools import partial

from PySide6.QtWidgets import QWidget

from drills.registry import DRILLS
from trainer.exams.disputes import Dispute, disputes, rule
from trainer.exams.paper import paper_of
from ui.exam.listings import disputes_listing
from ui.exam.results import dispute_words, show_result
from ui.question.review import review
from ui.question.review_screen import Remark
from ui.screens.form import FormScreen
from ui.screens.form_work import fill_in
from ui.screens.list_page import ListPage, RowAction
from ui.supervisor.context import Desk
from ui.widgets import fields

TITLE = "Disputes"


def page(desk: Desk) -> QWidget:
    actions: list[RowAction[Dispute]] = [
        RowAction("Inspect", partial(_inspect, desk)),
        RowAction("Show the exam", lambda each: show_result(desk.window, each.sitting)),
    ]
    view = ListPage(disputes_listing(desk.names()), actions)
    view.note.say("You rule as the inspector, and your decision is final.")
    return desk.load(
        view, lambda records: sorted(disputes(records), key=lambda each: bool(each.ruling))
    )


def show_count(desk: Desk) -> None:
    desk.window.background.run(
        lambda records: sum(each.ruling is None for each in disputes(records)),
        desk,
        lambda count: desk.shell.show_count(TITLE, count),
    )


def _inspect(desk: Desk, dispute: Dispute) -> None:
    line = paper_of(desk.records, DRILLS, dispute.sitting).lines[dispute.position - 1]
    words = (
        f"{desk.names()[dispute.trainee]}, question {dispute.position}. {dispute_words(dispute)}"
    )
    review(desk.window, lambda _: line.mark, 1).add_remarks(
        lambda _: Remark(words, buttons_apply=dispute.ruling is None),
        ("Uphold the mark", "U", lambda _: _decide(desk, dispute, credit=False)),
        ("Credit the answer", "C", lambda _: _decide(desk, dispute, credit=True)),
    )


def _decide(desk: Desk, dispute: Dispute, *, credit: bool) -> None:
    title = "Credit the answer" if credit else "Uphold the mark"
    effect = (
        "The exam is marked again, with this question right."
        if credit
        else "The question stays wrong."
    )
    note = {"note": fields.text("Your note, which the trainee sees")}

    def go_on(_: None) -> None:
        desk.window.pop()
        desk.refresh()
        show_count(desk)

    fill_in(
        desk.window,
        FormScreen(title, [f"{effect} The decision is final."], note, title),
        lambda records, values: rule(records, desk.session, dispute, values["note"], credit=credit),
        go_on,
    )
