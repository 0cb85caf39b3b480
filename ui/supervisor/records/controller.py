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
from ui.supervisor.context import Desk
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


def page(desk: Desk) -> QWidget:
    folder, keeper = desk.records.folder, desk.window.keeper
    local = StateCard(
        "Backups",
        [
            Button("Restore…", lambda: restore(desk.window, desk.session, desk.sign_out)),
            Button("Save a backup…", partial(backups.save_one, desk)),
        ],
    )
    second = StateCard("Second folder", _second_folder_buttons(desk))
    room = StateCard("Other PCs", _room_buttons(desk))
    actions: list[RowAction[Finding]] = [
        RowAction("Review…", partial(_review, desk), lambda each: each.kind is Kind.UNACCEPTED),
        RowAction("Join them…", partial(_join, desk), lambda each: each.profiles),
        RowAction(
            "Read in full",
            lambda each: desk.read_out(each.kind, each.words, each.detail[:_LONGEST_DETAIL]),
        ),
    ]
    top = [
        Button("Check the records", partial(backups.check, desk)),
        Button("Back up now", partial(backups.back_up_now, desk), look=PRIMARY),
    ]
    risks = map(warning_label, folder_warnings(folder))
    view = ListPage(FINDINGS, actions, top, [*risks, local, second, room])
    view.note.say(f"Kept in {folder}")

    def show_states() -> None:
        now, syncing = desk.records.clock.now(), keeper.syncing
        fault, in_copying = (
            keeper.backing_up.fault,
            isinstance(keeper.backing_up.refusal, NotCopied),
        )
        local.show_state(status.backups_state(folder, now), fault * (not in_copying))
        in_copying &= bool(this_pc(folder).second_folder)
        second.show_state(status.second_folder_state(folder, now), fault * in_copying)
        fault = syncing.fault * bool(this_pc(folder).place)
        room.show_state(status.sync_state(folder, syncing.last_done, now), fault)

    def show_findings(found: list[Finding]) -> None:
        view.show_things(found)
        desk.shell.show_count(TITLE, len(found))

    def load() -> None:
        desk.window.background.run(findings, view, show_findings)

    show_states()
    Follower(view, show_states, keeper.backing_up.ended, keeper.syncing.ended)
    Follower(view, load, keeper.roster_changed)
    load()
    return view


def show_count(desk: Desk) -> None:
    """Called at sign-in, when a supervisor is also told of any risk to the data folder."""
    warnings = folder_warnings(folder := desk.records.folder)
    if this_pc(folder).second_folder and this_pc(folder).copy_to_merge:
        warnings.append("This PC may have lost records. Open Records to get them back.")
    if warnings:
        desk.window.warn(" ".join(warnings))
    desk.window.background.run(
        findings, desk, lambda found: desk.shell.show_count(TITLE, len(found))
    )


def _second_folder_buttons(desk: Desk) -> list[Button]:
    choose = Button("Choose a folder…", partial(backups.choose_second, desk))
    if not this_pc(desk.records.folder).second_folder:
        return [choose]
    return [Button("Stop", lambda: _stop(desk, second_folder="")), choose]


def _room_buttons(desk: Desk) -> list[Button]:
    def connected() -> None:
        desk.window.keeper.syncing.run_now()
        desk.refresh()

    merge = Button("Merge a backup…", partial(backups.merge_one, desk))
    if not this_pc(desk.records.folder).place:
        return [merge, Button("Set up sync…", lambda: connect(desk.window, connected))]
    now = Button("Sync now", desk.window.keeper.syncing.run_now)
    return [merge, Button("Stop", lambda: _stop(desk, place="")), now]


def _stop(desk: Desk, **setting: str) -> None:
    title = "Stop syncing" if "place" in setting else "Stop copying backups"
    desk.ask(
        FormScreen(title, ["What is there already stays there."], {}, "Stop"),
        lambda records, _: remember(records.folder, **setting),
    )


def _join(desk: Desk, finding: Finding) -> None:
    kept, other = finding.profiles
    body = [
        f"The answers, exams and certificates of {other.label} will count as those of "
        f"{kept.label}. This cannot be undone.",
        "If they are two people, give each their own staff id under Trainees instead.",
    ]
    desk.ask(
        FormScreen("Join two profiles", body, {}, "Join them"),
        lambda records, _: changes.join(records, desk.session, kept.id, other.id),
        "The two profiles are joined.",
    )


def _review(desk: Desk, _: Finding) -> None:
    def ask(log: list[LogLine]) -> None:
        waiting = {each.acceptable: str(each) for each in reversed(log) if each.acceptable}
        if not waiting:
            desk.window.notify("None of them can be accepted. The audit log shows each one.")
            return
        desk.ask(
            FormScreen(
                "Accept entries", _ACCEPTING, {"ticked": fields.some_of("", waiting, ())}, "Accept"
            ),
            lambda records, values: accept(records, desk.session, values["ticked"]),
            "Accepted.",
        )

    desk.window.background.run(audit_log, desk, ask)
