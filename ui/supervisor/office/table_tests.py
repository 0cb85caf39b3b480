"""The list of table tests, and the forms that record one and edit the checklist."""

from functools import partial

from trainer.base.errors import Malformed
from trainer.exams.attempts import Outcome
from trainer.exams.table_tests import (
    LineMark,
    TableTest,
    TableTestLine,
    record_table_test,
    table_tests,
    withdraw_table_test,
)
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted, labelled
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.reports.office_sheets import table_test_words
from trainer.site.policy import change_policy, site_policy
from trainer.site.roles import Right
from trainer.site.settings import the_site
from ui.app.screen import Screen
from ui.frames.documents import offer_document
from ui.frames.form import FormScreen, Values, ask_for_values
from ui.frames.list_page import Listing, ListPage, RowAction
from ui.pdf.table_test import write_blank_table_test, write_table_test
from ui.pdf.writer import Output
from ui.supervisor.context import SupervisorContext
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.cells import Cell, Column, date_cell
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, panel, row
from ui.widgets.tags import BAD, GOOD, NEUTRAL


def page(context: SupervisorContext) -> Screen:
    names = context.names()
    listing = Listing[TableTest](
        tr("Table tests"),
        [
            Column(tr("Trainee"), 2),
            Column(tr("Date")),
            Column(tr("Result")),
            Column(tr("Assessor"), 2, least=260),
        ],
        lambda each: (
            Cell(names[each.trainee], is_strong=True),
            date_cell(each.day),
            Cell(each.result, tone=NEUTRAL if each.withdrawal else GOOD if each.passed else BAD),
            dotted(each.assessor, each.rank),
        ),
        tr(
            "There are no table tests yet. "
            "Print a blank form for the assessor, and then record the result."
        ),
        lambda each: each.id,
    )
    actions: list[RowAction[TableTest]] = [
        RowAction(tr("Details"), lambda each: _read(context, names[each.trainee], each)),
        RowAction(tr("Print or save…"), lambda each: _print(context, names[each.trainee], each)),
    ]
    actions += context.only_with(
        Right.MANAGE,
        RowAction(
            tr("Withdraw…"), partial(_withdraw, context), lambda each: each.withdrawal is None
        ),
    )
    top = [
        *context.only_with(
            Right.MANAGE, Button(tr("Checklist…"), lambda: _edit_checklist(context))
        ),
        Button(tr("Blank form…"), lambda: _print_blank(context), icon="printer"),
        *context.only_with(
            Right.EXAMINE,
            Button(
                tr("Record a table test…"), lambda: record_one(context), look=PRIMARY, icon="plus"
            ),
        ),
    ]
    return context.load(ListPage(listing, actions, top), lambda records: table_tests(records)[::-1])


def record_one(context: SupervisorContext, trainee: Trainee | None = None) -> None:
    records = context.records
    if trainee is None:
        who = {
            "who": fields.person(
                tr("Trainee"), [(each.label, each) for each in records.trainees.active()]
            )
        }
        form = FormScreen(tr("Record a table test"), [], who, tr("Continue"))
        ask_for_values(context.app, form, lambda values: record_one(context, values["who"]))
        return
    lines = {
        f"line {at}": _line_field(title) for at, title in enumerate(site_policy(records).lines)
    }
    results = [(tr("Choose…"), None), (Outcome.PASSED.label, True), (Outcome.FAILED.label, False)]
    asked = {
        "assessor": fields.text(tr("Assessor")),
        "rank": fields.text(tr("Job title")),
        "passed": fields.one_of(tr("Result"), results),
        "day": fields.day(tr("Date"), records.clock.today()),
        **lines,
    }

    def save(records: Records, values: Values) -> None:
        if values["passed"] is None:
            raise Malformed(tr("Choose the result of the table test."))
        test = TableTest(
            values["assessor"],
            values["rank"],
            values["day"],
            values["passed"],
            [values[each] for each in lines],
        )
        record_table_test(records, context.session, trainee.id, test)

    title = tr("Table test of {name}", name=trainee.label)
    form = FormScreen(title, [], asked, tr("Save"), side_by_side=("assessor", "rank", "passed"))
    context.ask(form, save, tr("The table test is recorded."))


def _line_field(title: str) -> fields.Field:
    mark = Choice(title, [(each.label, each) for each in LineMark], LineMark.NOT_SEEN)
    comment = fields.text(tr("Comment"), hint=tr("Comment"))
    widget = panel(row(Grow(Label(title, wrap=True), 2), mark, Grow(comment.widget, 3), gap=8))
    return fields.Field("", widget, lambda: TableTestLine(title, mark.value, comment.read()))


def _edit_checklist(context: SupervisorContext) -> None:
    lines = site_policy(context.records).lines
    text = tr("Write one item on each line. Tests that are already recorded keep their checklist.")
    context.ask(
        FormScreen(
            tr("Checklist"),
            [text],
            {"lines": fields.lines(tr("Checklist"), value="\n".join(lines))},
            tr("Save"),
        ),
        lambda records, values: change_policy(
            records, context.session, checklist=values["lines"].splitlines()
        ),
    )


def _withdraw(context: SupervisorContext, test: TableTest) -> None:
    text = tr(
        "The test stays in the records, but no longer counts. "
        "A certificate that names it stays valid."
    )
    context.ask(
        FormScreen(
            tr("Withdraw the table test"),
            [text],
            {"reason": fields.text(tr("Reason"))},
            tr("Withdraw"),
        ),
        lambda records, values: withdraw_table_test(
            records, context.session, test, values["reason"]
        ),
    )


def _read(context: SupervisorContext, name: str, test: TableTest) -> None:
    lines = (labelled(title, dotted(mark.label, comment)) for title, mark, comment in test.lines)
    context.read_out(
        tr("Table test of {name}", name=name), table_test_words(test), test.withdrawal or "", *lines
    )


def _print(context: SupervisorContext, name: str, test: TableTest) -> None:
    def write(records: Records, output: Output) -> None:
        write_table_test(
            output, the_site(records).name, name, test, is_sample=records.actions.are_a_sample()
        )

    offer_document(context.app, tr("Table test of {name}", name=name), write)


def _print_blank(context: SupervisorContext) -> None:
    def write(records: Records, output: Output) -> None:
        write_blank_table_test(
            output,
            the_site(records).name,
            site_policy(records).lines,
            is_sample=records.actions.are_a_sample(),
        )

    offer_document(context.app, tr("Table test"), write)
