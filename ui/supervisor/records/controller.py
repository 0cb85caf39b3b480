"""The Records page: the state of backups and syncing, and what PCs brought that needs a look."""

from functools import partial

from PySide6.QtWidgets import QWidget

from trainer.backups import status
from trainer.backups.second_folder import NotCopied
from trainer.base.this_pc import remember, this_pc
from trainer.records.folder import folder_warnings
from trainer.roster import changes
from trainer.site.audit_log import LogLine, audit_log
from trainer.sync.accepting import accept
from trainer.sync.findings import Finding, Kind, findings
from ui.screens.form import FormScreen
from ui.screens.list_page import ListPage, RowAction
from ui.storage.connect import connect
from ui.storage.restore import restore
from ui.supervisor.context import SupervisorContext
from ui.supervisor.records import backups
from ui.supervisor.records.page import FINDINGS, StateCard, warning_label
from ui.widgets import fields
from ui.widgets.buttons import PRIMARY, Button
from ui.widgets.following import Follower

TITLE = "Records"
_LONGEST_DETAIL = 1200
_ACCEPTING = (
    "These were signed by another site's supervisor, or by one of yours on a PC that had not heard "
    "of their leaving office. Tick only what you know to be genuine.",
    "Accepting a site's first supervisor makes all its supervisors yours too, with every right, "
    "and its exams and certificates count here.",
)


def page(context: SupervisorContext) -> QWidget:
    folder, scheduler = context.records.folder, context.scheduler
    local = StateCard(
        "Backups",
        [
            Button("Restore…", lambda: restore(context.app, context.session, context.sign_out)),
            Button("Save a backup…", partial(backups.save_one, context)),
        ],
    )
    second = StateCard("Second folder", _second_folder_buttons(context))
    room = StateCard("Other PCs", _room_buttons(context))
    actions: list[RowAction[Finding]] = [
        RowAction("Review…", partial(_review, context), lambda each: each.kind is Kind.UNACCEPTED),
        RowAction("Join them…", partial(_join, context), lambda each: each.profiles),
        RowAction(
            "Read in full",
            lambda each: context.read_out(each.kind, each.words, each.detail[:_LONGEST_DETAIL]),
        ),
    ]
    top = [
        Button("Check the records", partial(backups.check, context)),
        Button("Back up now", partial(backups.back_up_now, context), look=PRIMARY),
    ]
    risks = map(warning_label, folder_warnings(folder))
    view = ListPage(FINDINGS, actions, top, [*risks, local, second, room])
    view.note.say(f"Kept in {folder}")

    def show_states() -> None:
        now, syncing = context.records.clock.now(), scheduler.syncing
        fault, in_copying = (
            scheduler.backing_up.fault,
            isinstance(scheduler.backing_up.refusal, NotCopied),
        )
        local.show_state(status.backups_state(folder, now), fault * (not in_copying))
        in_copying &= bool(this_pc(folder).second_folder)
        second.show_state(status.second_folder_state(folder, now), fault * in_copying)
        fault = syncing.fault * bool(this_pc(folder).place)
        room.show_state(status.sync_state(folder, syncing.last_done, now), fault)

    def show_findings(found: list[Finding]) -> None:
        view.show_things(found)
        context.shell.show_count(TITLE, len(found))

    def load() -> None:
        context.background.run(findings, view, show_findings)

    show_states()
    Follower(view, show_states, scheduler.backing_up.ended, scheduler.syncing.ended)
    Follower(view, load, scheduler.roster_changed)
    load()
    return view


def show_count(context: SupervisorContext) -> None:
    """Called at sign-in, when a supervisor is also told of any risk to the data folder."""
    warnings = folder_warnings(folder := context.records.folder)
    if this_pc(folder).second_folder and this_pc(folder).copy_to_merge:
        warnings.append("This PC may have lost records. Open Records to get them back.")
    if warnings:
        context.app.warn(" ".join(warnings))
    context.background.run(
        findings, context, lambda found: context.shell.show_count(TITLE, len(found))
    )


def _second_folder_buttons(context: SupervisorContext) -> list[Button]:
    choose = Button("Choose a folder…", partial(backups.choose_second, context))
    if not this_pc(context.records.folder).second_folder:
        return [choose]
    return [Button("Stop", lambda: _stop(context, second_folder="")), choose]


def _room_buttons(context: SupervisorContext) -> list[Button]:
    def connected() -> None:
        context.scheduler.syncing.run_now()
        context.refresh()

    merge = Button("Merge a backup…", partial(backups.merge_one, context))
    if not this_pc(context.records.folder).place:
        return [merge, Button("Set up sync…", lambda: connect(context.app, connected))]
    now = Button("Sync now", context.scheduler.syncing.run_now)
    return [merge, Button("Stop", lambda: _stop(context, place="")), now]


def _stop(context: SupervisorContext, **setting: str) -> None:
    title = "Stop syncing" if "place" in setting else "Stop copying backups"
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
