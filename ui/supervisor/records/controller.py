"""Controls the Backup and sync page, which shows their state and any problems."""

from functools import partial

from PySide6.QtCore import QObject

from trainer.backups import status
from trainer.backups.second_folder import NotCopied
from trainer.base.this_pc import remember, this_pc
from trainer.i18n.messages import Message, tr
from trainer.records.folder import folder_warnings
from trainer.roster import changes
from trainer.site.audit_log import LogLine, audit_log
from trainer.sync.findings import Finding, FindingKind, findings
from trainer.sync.sites import accept
from ui.app.screen import Screen
from ui.frames.form import FormScreen
from ui.frames.list_page import ListPage, RowAction
from ui.storage.connect import connect
from ui.storage.restore import restore
from ui.supervisor.context import SupervisorContext
from ui.supervisor.records import backups
from ui.supervisor.records.page import StateCard, findings_listing, warning_label
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.following import Follower

PAGE_ID = "records"
_LONGEST_DETAIL = 1200
_ACCEPTING = (
    Message(
        "These entries were signed by a supervisor of another site, or by a disabled supervisor "
        "on a PC that was not up to date. Tick only the entries that you know are genuine."
    ),
    Message(
        "If you accept the first supervisor of another site, all its supervisors get full rights "
        "here. Its exams and certificates will also count here."
    ),
)


def page(context: SupervisorContext) -> Screen:
    return _RecordsController(context).page


def check_at_sign_in(context: SupervisorContext) -> None:
    """Warns of any risk to the data folder, and shows the number of findings in the side bar."""
    warnings = folder_warnings(folder := context.records.folder)
    if this_pc(folder).second_folder and this_pc(folder).copy_to_merge:
        warnings.append(
            tr("This PC may have lost records. Open the Backup and sync page to get them back.")
        )
    if warnings:
        context.app.warn(" ".join(warnings))
    show_count(context)


def show_count(context: SupervisorContext) -> None:
    context.background.run(
        findings, context, lambda found: context.shell.show_count(PAGE_ID, len(found))
    )


class _RecordsController(QObject):
    def __init__(self, context: SupervisorContext) -> None:
        super().__init__()
        self._context, self._folder = context, context.records.folder
        self._scheduler = scheduler = context.scheduler
        self._local = StateCard(tr("Backups"), _backup_buttons(context))
        self._second = StateCard(tr("Second backup folder"), _second_folder_buttons(context))
        self._sync = StateCard(tr("Sync with other PCs"), _sync_buttons(context))
        top = [
            Button(tr("Check the records"), partial(backups.check, context)),
            Button(tr("Back up now"), partial(backups.back_up_now, context), look=PRIMARY),
        ]
        risks = map(warning_label, folder_warnings(self._folder))
        above = [*risks, self._local, self._second, self._sync]
        self.page = ListPage(findings_listing(), _finding_actions(context), top, above)
        self.page.show_note(tr("The records are in {folder}", folder=self._folder))
        self.setParent(self.page)
        Follower(self, self._show_states, scheduler.backing_up.ended, scheduler.syncing.ended)
        Follower(self, self._load, scheduler.roster_changed)
        self._show_states()
        self._load()

    def _show_states(self) -> None:
        folder, now = self._folder, self._context.records.clock.now()
        backing_up, syncing = self._scheduler.backing_up, self._scheduler.syncing
        is_copy_fault = isinstance(backing_up.refusal, NotCopied)
        local_fault = "" if is_copy_fault else backing_up.fault
        copy_fault = backing_up.fault if is_copy_fault and this_pc(folder).second_folder else ""
        sync_fault = syncing.fault if this_pc(folder).place else ""
        self._local.show_state(status.backups_state(folder, now), local_fault)
        self._second.show_state(status.second_folder_state(folder, now), copy_fault)
        self._sync.show_state(status.sync_state(folder, syncing.last_done, now), sync_fault)

    def _load(self) -> None:
        self._context.background.run(findings, self, self._show_findings)

    def _show_findings(self, found: list[Finding]) -> None:
        self.page.show_things(found)
        self._context.shell.show_count(PAGE_ID, len(found))


def _finding_actions(context: SupervisorContext) -> list[RowAction[Finding]]:
    return [
        RowAction(
            tr("Review…"),
            partial(_review, context),
            lambda each: each.kind is FindingKind.UNACCEPTED,
        ),
        RowAction(tr("Merge profiles…"), partial(_join, context), lambda each: each.profiles),
        RowAction(
            tr("Details"),
            lambda each: context.read_out(
                each.kind.label, each.words, each.reference, each.detail[:_LONGEST_DETAIL]
            ),
        ),
    ]


def _backup_buttons(context: SupervisorContext) -> list[Button]:
    return [
        Button(tr("Restore…"), lambda: restore(context.app, context.session, context.sign_out)),
        Button(tr("Save a backup…"), partial(backups.save_backup, context)),
    ]


def _second_folder_buttons(context: SupervisorContext) -> list[Button]:
    choose = Button(tr("Choose a folder…"), partial(backups.choose_folder, context))
    if not this_pc(context.records.folder).second_folder:
        return [choose]
    return [
        Button(tr("Stop"), lambda: _stop(context, tr("Stop copying backups"), second_folder="")),
        choose,
    ]


def _sync_buttons(context: SupervisorContext) -> list[Button]:
    def connected() -> None:
        context.scheduler.syncing.run_now()
        context.refresh()

    merge = Button(tr("Merge a backup…"), partial(backups.merge_file, context))
    if not this_pc(context.records.folder).place:
        return [merge, Button(tr("Set up sync…"), lambda: connect(context.app, connected))]
    now = Button(tr("Sync now"), context.scheduler.syncing.run_now)
    return [merge, Button(tr("Stop"), lambda: _stop(context, tr("Stop syncing"), place="")), now]


def _stop(context: SupervisorContext, title: str, **setting: str) -> None:
    context.ask(
        FormScreen(
            title, [tr("The files that are already there will not be deleted.")], {}, tr("Stop")
        ),
        lambda records, _: remember(records.folder, **setting),
    )


def _join(context: SupervisorContext, finding: Finding) -> None:
    kept, other = finding.profiles
    body = [
        tr(
            "The answers, exams and certificates of {other_name} will belong to {name}. "
            "This cannot be undone.",
            other_name=other.label,
            name=kept.label,
        ),
        tr(
            "If they are two different people, give each a different staff ID on the People page "
            "instead."
        ),
    ]
    context.ask(
        FormScreen(tr("Merge profiles"), body, {}, tr("Merge profiles")),
        lambda records, _: changes.join(records, context.session, kept.id, other.id),
        tr("The two profiles are merged."),
    )


def _review(context: SupervisorContext, _: Finding) -> None:
    def ask(log: list[LogLine]) -> None:
        waiting = {each.acceptable: str(each) for each in reversed(log) if each.acceptable}
        if not waiting:
            context.app.notify(
                tr("None of these entries can be accepted. The Audit log page shows each one.")
            )
            return
        context.ask(
            FormScreen(
                tr("Accept entries"),
                [each() for each in _ACCEPTING],
                {"ticked": fields.some_of("", waiting, ())},
                tr("Accept"),
            ),
            lambda records, values: accept(records, context.session, values["ticked"]),
            tr("The entries are accepted."),
        )

    context.background.run(audit_log, context, ask)
