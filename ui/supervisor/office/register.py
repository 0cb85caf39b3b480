"""Controls the register, and makes the audit pack."""

from functools import partial

from trainer.base.output_files import safe_file_name
from trainer.exams import credentials
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.reports.register import NextStep, RegisterLine, register
from trainer.reports.scope import Scope
from trainer.site.dates import months_later
from trainer.site.roles import Right
from ui.app.context import AppContext
from ui.app.screen import Screen
from ui.frames.form import FormScreen, Values, fill_in
from ui.frames.list_page import RowAction
from ui.frames.long_work import work_with_progress
from ui.pdf.audit_pack import write_audit_pack
from ui.supervisor.context import SupervisorContext
from ui.supervisor.exams import certificates
from ui.supervisor.exams import controller as exams
from ui.supervisor.office import table_tests
from ui.supervisor.office.register_page import RegisterPage
from ui.supervisor.reports import personal
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.following import Follower

PAGE_ID = "register"


def page(context: SupervisorContext) -> Screen:
    actions: list[RowAction[RegisterLine]] = context.only_with(
        Right.MANAGE,
        RowAction(
            tr("Do the next step…"), partial(_take_step, context), lambda line: line.next_step
        ),
        RowAction(tr("Licence and earlier record…"), partial(_edit, context)),
        RowAction(
            tr("Record a table test…"), lambda line: table_tests.record_one(context, line.trainee)
        ),
    )
    actions.append(RowAction(tr("Open"), lambda line: personal.open_page(context, line.trainee)))
    pack = Button(
        tr("Audit pack…"), lambda: _ask_for_a_pack(context), look=PRIMARY, icon="folder-archive"
    )
    view = RegisterPage(context.records.trainees.groups(), actions, [pack])

    def load() -> None:
        context.app.show_when_read(register, view, view.show_register)

    Follower(view, load, context.app.roster_changed)
    load()
    return view


def _take_step(context: SupervisorContext, line: RegisterLine) -> None:
    if line.next_step is NextStep.TABLE_TEST:
        table_tests.record_one(context, line.trainee)
    elif line.passed_exam:
        certificates.sign_off(context, [line.passed_exam])
    elif line.next_step is NextStep.LICENCE:
        _edit(context, line)
    else:
        exams.start(context, line.trainee)


def _edit(context: SupervisorContext, line: RegisterLine) -> None:
    asked = {
        "number": fields.text(tr("Licence number"), line.licence.number),
        "ends": fields.optional_day(tr("Licence ends"), line.licence.until, line.today),
        "until": fields.optional_day(
            tr("Earlier certification: valid until"), line.earlier.until, line.today
        ),
        "place": fields.text(tr("Where it was earned"), line.earlier.place),
    }
    text = tr(
        "An earlier certification counts in the register. It cannot be printed as a certificate."
    )

    def save(records: Records, values: Values) -> None:
        session, id_ = context.session, line.trainee.id
        with records.transaction():
            credentials.set_licence(
                records, session, id_, credentials.Licence(values["number"], values["ends"])
            )
            credentials.set_earlier_record(
                records, session, id_, credentials.EarlierRecord(values["until"], values["place"])
            )

    context.ask(FormScreen(line.trainee.label, [text], asked, tr("Save")), save)


def _ask_for_a_pack(context: SupervisorContext) -> None:
    groups, today = context.records.trainees.groups(), context.records.clock.today()
    asked = {
        "group": fields.one_of(
            tr("Group"), [(tr("All groups"), None), *zip(groups, groups, strict=True)]
        ),
        "first": fields.day(tr("Start date"), months_later(today, -12)),
        "last": fields.day(tr("End date"), today),
    }
    text = tr(
        "The pack is one ZIP file with a PDF and a workbook. It has the register, exams, table "
        "tests, disputes, certificates, training hours, rules, the audit log and the public keys."
    )
    fill_in(
        context.app,
        FormScreen(tr("Audit pack"), [text], asked, tr("Save…")),
        lambda records, values: Scope(**values).checked(records),
        partial(_save_a_pack, context.app),
    )


def _save_a_pack(app: AppContext, scope: Scope) -> None:
    name = tr("Audit pack {date}", date=app.records.clock.today().isoformat())
    if file := file_dialogs.where_to_save(app.window, f"{safe_file_name(name)}.zip"):
        work_with_progress(
            app,
            tr("Saving the audit pack"),
            file.name,
            lambda records, on_progress: write_audit_pack(file, records, scope, on_progress),
            lambda _: app.notify(tr("The file is saved: {path}", path=file), file),
        )
