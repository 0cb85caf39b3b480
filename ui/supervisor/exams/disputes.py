"""The list of disputes, and a supervisor's decision on each."""

from collections.abc import Mapping
from functools import partial

from drills.registry import DRILLS
from trainer.exams.disputes import Dispute, disputes, rule
from trainer.exams.paper import paper_of
from trainer.i18n.messages import tr
from trainer.i18n.prose import sentences
from ui.app.screen import Screen
from ui.exam.results import dispute_words, show_result
from ui.frames.form import FormScreen, fill_in
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.question.review import ReviewNote, review
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields
from ui.widgets.cells import Cell, Column, count_cell, date_cell
from ui.widgets.tags import NEUTRAL, WAITING

PAGE_ID = "disputes"


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[Dispute]] = [
        RowAction(tr("Look at the question"), partial(_inspect, context)),
        RowAction(tr("Show the exam"), lambda each: show_result(context.app, each.sitting)),
    ]
    view = ListPage(_listing(context.names()), actions)
    view.show_note(tr("You decide each dispute, and your decision is final."))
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
        tr("Disputes"),
        [
            Column(tr("Trainee"), 2.2),
            Column(tr("Date"), 2.2),
            Column(tr("Question"), 1.1),
            Column(tr("Trainee's reason"), 4, least=300),
            Column(tr("Status"), 1.5),
        ],
        lambda each: (
            Cell(names[each.trainee], is_strong=True),
            date_cell(each.raised),
            count_cell(each.position),
            each.reason,
            Cell(each.state, tone=NEUTRAL if each.ruling else WAITING),
        ),
        tr("There are no disputes. A trainee can dispute an answer when they review a real exam."),
    )


def _inspect(context: SupervisorContext, dispute: Dispute) -> None:
    line = paper_of(context.records, DRILLS, dispute.sitting).lines[dispute.position - 1]
    words = sentences(
        tr(
            "{name}, question {number}.",
            name=context.names()[dispute.trainee],
            number=dispute.position,
        ),
        dispute_words(dispute),
    )
    review(context.app, lambda _: line.mark, 1).add_remarks(
        lambda _: ReviewNote(words, buttons_apply=dispute.ruling is None),
        (tr("Keep as wrong"), "U", lambda _: _decide(context, dispute, credit=False)),
        (tr("Mark as correct"), "C", lambda _: _decide(context, dispute, credit=True)),
    )


def _decide(context: SupervisorContext, dispute: Dispute, *, credit: bool) -> None:
    title = tr("Mark as correct") if credit else tr("Keep as wrong")
    effect = (
        tr("This answer will count as correct, and the score of the exam will change.")
        if credit
        else tr("This answer will still count as wrong.")
    )
    note = {"note": fields.text(tr("Your note (the trainee will see it)"))}

    def go_on(_: None) -> None:
        context.navigator.pop()
        context.refresh()
        show_count(context)

    fill_in(
        context.app,
        FormScreen(title, [sentences(effect, tr("The decision is final."))], note, title),
        lambda records, values: rule(
            records, context.session, dispute, values["note"], credit=credit
        ),
        go_on,
    )
