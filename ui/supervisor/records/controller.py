"""Controls the Records page, which shows the state of backups and sync, and their findings."""

from functools import partial

from PySide6.QtCore import QObject

from trainer.backups import status
from trainer.backups.second_folder import NotCopied
from trainer.base.this_pc import remember, this_pc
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
from ui.supervisor.records.page import FINDINGS, StateCard, warning_label
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.following import Follower

PAGE_ID = "records"
_LONGEST_DETAIL = 1200
_ACCEPTING = (
    "These were signed by another site's supervisor, or by one of yours on a PC that had not heard "
    "of their leaving office. Tick only what you know to be genuine.",
    "Accepting a site's first supervisor makes all its supervisors yours too, with every right, "
    "and its exams and certificates count here.",
)


def page(context: SupervisorContext) -> Screen:
    return _RecordsController(context).page


def check_at_sign_in(context: SupervisorContext) -> None:
    """Warns of any risk to the data folder, and shows the number of findings in the side bar."""
    warnings = folder_warnings(folder := context.records.folder)
    if this_pc(folder).second_folder and this_pc(folder).copy_to_merge:
        warnings.append("This PC may have lost records. Open Records to get them back.")
    if warnings:
        context.app.warn(" ".join(warnings))
    context.background.run(
        findings, context, lambda found: context.shell.show_count(PAGE_ID, len(found))
    )


class _RecordsController(QObject):
    def __init__(self, context: SupervisorContext) -> None:
        super().__init__()
        self._context, self._folder = context, context.records.folder
        self._scheduler = scheduler = context.scheduler
        self._local = StateCard("Backups", _backup_buttons(context))
        self._second = StateCard("Second folder", _second_folder_buttons(context))
        self._sync = StateCard("Other PCs", _sync_buttons(context))
        top = [
            Button("Check the records", partial(backups.check, context)),
            Button("Back up now", partial(backups.back_up_now, context), look=PRIMARY),
        ]
        risks = map(warning_label, folder_warnings(self._folder))
        above = [*risks, self._local, self._second, self._sync]
        self.page = ListPage(FINDINGS, _finding_actions(context), top, above)
        self.page.note.say(f"Kept in {self._folder}")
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
            "Review…", partial(_review, context), lambda each: each.kind is FindingKind.UNACCEPTED
        ),
        RowAction("Join them…", partial(_join, context), lambda each: each.profiles),
        RowAction(
            "Read in full",
            lambda each: context.read_out(each.kind, each.words, each.detail[:_LONGEST_DETAIL]),
        ),
    ]


def _backup_buttons(context: SupervisorContext) -> list[Button]:
    return [
        Button("Restore…", lambda: restore(context.app, context.session, context.sign_out)),
        Button("Save a backup…", partial(backups.save_backup, context)),
    ]


def _second_folder_buttons(context: SupervisorContext) -> list[Button]:
    choose = Button("Choose a folder…", partial(backups.choose_folder, context))
    if not this_pc(context.records.folder).second_folder:
        return [choose]
    return [
        Button("Stop", lambda: _stop(context, "Stop copying backups", second_folder="")),
        choose,
    ]


def _sync_buttons(context: SupervisorContext) -> list[Button]:
    def connected() -> None:
        context.scheduler.syncing.run_now()
        context.refresh()

    merge = Button("Merge a backup…", partial(backups.merge_file, context))
    if not this_pc(context.records.folder).place:
        return [merge, Button("Set up sync…", lambda: connect(context.app, connected))]
    now = Button("Sync now", context.scheduler.syncing.run_now)
    return [merge, Button("Stop", lambda: _stop(context, "Stop syncing", place="")), now]


def _stop(context: SupervisorContext, title: str, **setting: str) -> None:
    context.ask(
        FormScreen(title, ["What is there already stays there."], {}, "Stop"),
        lambda records, _: remember(records.folder, **setting),
    )


def _join(context: SupervisorContext, finding: Finding) -> None:
    kept, other = finding.profiles
    body = [
        f"The answers, exams and certificates of {other.label} will count as those of "
        f"{kept.label}. This cannot be undone.",
        "If they are two people, give each their own staff id under Trainees instead.",
    ]
    context.ask(
        FormScreen("Join two profiles", body, {}, "Join them"),
        lambda records, _: changes.join(records, context.session, kept.id, other.id),
        "The two profiles are joined.",
    )


def _review(context: SupervisorContext, _: Finding) -> None:
    def ask(log: list[LogLine]) -> None:
        waiting = {each.acceptable: str(each) for each in reversed(log) if each.acceptable}
        if not waiting:
            context.app.notify("None of them can be accepted. The audit log shows each one.")
            return
        context.ask(
            FormScreen(
                "Accept entries", _ACCEPTING, {"ticked": fields.some_of("", waiting, ())}, "Accept"
            ),
            lambda records, values: accept(records, context.session, values["ticked"]),
            "Accepted.",
        )

    context.background.run(audit_log, context, ask)
