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
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields

TITLE = "Disputes"


def page(context: SupervisorContext) -> QWidget:
    actions: list[RowAction[Dispute]] = [
        RowAction("Inspect", partial(_inspect, context)),
        RowAction("Show the exam", lambda each: show_result(context.app, each.sitting)),
    ]
    view = ListPage(disputes_listing(context.names()), actions)
    view.note.say("You rule as the inspector, and your decision is final.")
    return context.load(
        view, lambda records: sorted(disputes(records), key=lambda each: bool(each.ruling))
    )


def show_count(context: SupervisorContext) -> None:
    context.background.run(
        lambda records: sum(each.ruling is None for each in disputes(records)),
        context,
        lambda count: context.shell.show_count(TITLE, count),
    )


def _inspect(context: SupervisorContext, dispute: Dispute) -> None:
    line = paper_of(context.records, DRILLS, dispute.sitting).lines[dispute.position - 1]
    words = (
        f"{context.names()[dispute.trainee]}, question {dispute.position}. {dispute_words(dispute)}"
    )
    review(context.app, lambda _: line.mark, 1).add_remarks(
        lambda _: Remark(words, buttons_apply=dispute.ruling is None),
        ("Uphold the mark", "U", lambda _: _decide(context, dispute, credit=False)),
        ("Credit the answer", "C", lambda _: _decide(context, dispute, credit=True)),
    )


def _decide(context: SupervisorContext, dispute: Dispute, *, credit: bool) -> None:
    title = "Credit the answer" if credit else "Uphold the mark"
    effect = (
        "The exam is marked again, with this question right."
        if credit
        else "The question stays wrong."
    )
    note = {"note": fields.text("Your note, which the trainee sees")}

    def go_on(_: None) -> None:
        context.navigator.pop()
        context.refresh()
        show_count(context)

    fill_in(
        context.app,
        FormScreen(title, [f"{effect} The decision is final."], note, title),
        lambda records, values: rule(
            records, context.session, dispute, values["note"], credit=credit
        ),
        go_on,
    )
