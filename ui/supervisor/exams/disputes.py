"""Ruling on contested questions, as inspector."""

from collections.abc import Mapping
from functools import partial

from drills.registry import DRILLS
from trainer.exams.disputes import Dispute, disputes, rule
from trainer.exams.paper import paper_of
from trainer.i18n.formats import moment_text
from ui.app.screen import Screen
from ui.exam.results import dispute_words, show_result
from ui.frames.form import FormScreen, fill_in
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.question.review import ReviewNote, review
from ui.supervisor.context import SupervisorContext
from ui.widgets import colours, fields
from ui.widgets.rows import Cell, Column

PAGE_ID = "disputes"


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[Dispute]] = [
        RowAction("Inspect", partial(_inspect, context)),
        RowAction("Show the exam", lambda each: show_result(context.app, each.sitting)),
    ]
    view = ListPage(_listing(context.names()), actions)
    view.note.say("You rule as the inspector, and your decision is final.")
    return context.load(
        view, lambda records: sorted(disputes(records), key=lambda each: bool(each.ruling))
    )


def show_count(context: SupervisorContext) -> None:
    context.background.run(
        lambda records: sum(each.ruling is None for each in disputes(records)),
        context,
        lambda count: context.shell.show_count(PAGE_ID, count),
    )


def _listing(names: Mapping[str, str]) -> Listing[Dispute]:
    return Listing(
        "Disputes",
        [
            Column("Trainee", 2.2),
            Column("Raised", 2.2),
            Column("Question", 1.1),
            Column("Their reason", 4),
            Column("State", 1.5),
        ],
        lambda each: (
            names[each.trainee],
            moment_text(each.raised),
            str(each.position),
            each.reason,
            Cell(each.state, colours.MUTED if each.ruling else colours.GOLD),
        ),
        "No disputes. A trainee can contest a question from the review of a real exam.",
    )


def _inspect(context: SupervisorContext, dispute: Dispute) -> None:
    line = paper_of(context.records, DRILLS, dispute.sitting).lines[dispute.position - 1]
    words = (
        f"{context.names()[dispute.trainee]}, question {dispute.position}. {dispute_words(dispute)}"
    )
    review(context.app, lambda _: line.mark, 1).add_remarks(
        lambda _: ReviewNote(words, buttons_apply=dispute.ruling is None),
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
