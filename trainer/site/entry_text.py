"""What each kind of entry in the audit log says."""

import re
from collections.abc import Mapping
from datetime import date

from trainer.i18n.formats import date_text, number_text, percent_text
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import dotted, labelled
from trainer.records.house_versions import code_of
from trainer.site.entries import Act, Entry, erased_text
from trainer.site.roles import role_in

# Each text stands beside the name of the supervisor who did it.
_TEXTS = {
    Act.SITE_FOUNDED: Message("Set up the site {site}"),
    Act.SITE_NAMED: Message("Named the site {name}"),
    Act.LOGO_SET: Message("Changed the logo"),
    Act.POLICY_SET: Message("Changed the requirements of the site"),
    Act.VERIFIER_EXPORTED: Message("Exported the page that checks certificates"),
    Act.PINS_ISSUED: Message("Issued first PINs. People: {count}"),
    Act.LICENCE_SET: Message("Changed the licence of {trainee}"),
    Act.EARLIER_RECORD_SET: Message("Changed the earlier certification of {trainee}"),
    Act.TABLE_TEST_RECORDED: Message("Recorded a failed table test for {trainee}"),
    Act.TABLE_TEST_WITHDRAWN: Message("Withdrew a table test of {trainee}. Reason: {reason}"),
    Act.HOUSE_SET: Message("Chose the house {name}"),
    Act.HOUSE_SAVED: Message("Saved the house {name}"),
    Act.HOUSE_REMOVED: Message("Removed the house {name}"),
    Act.BLUEPRINT_SAVED: Message("Saved the exam settings"),
    Act.EXAM_REMOVED: Message("Removed an exam from the exam settings"),
    Act.DEFAULT_EXAM_SET: Message("Chose another default exam"),
    Act.SUPERVISOR_ADDED: Message("Added the supervisor {supervisor}"),
    Act.SUPERVISOR_DISABLED: Message("Disabled the supervisor {supervisor}"),
    Act.SUPERVISOR_ENABLED: Message("Enabled the supervisor {supervisor}"),
    Act.KEY_ENDORSED: Message("Reset the password of {supervisor}"),
    Act.PASSWORD_CHANGED: Message("Changed their own password"),
    Act.PASSWORD_RECOVERED: Message("Used their recovery code"),
    Act.ENTRIES_ACCEPTED: Message("Accepted audit log entries from another PC"),
    Act.PIN_CLEARED: Message("Removed the PIN of {trainee}"),
    Act.CLASS_EXAM_OPENED: Message("Opened an exam for a class"),
    Act.CLASS_EXAM_CLOSED: Message("Closed an exam for a class"),
    Act.CANDIDATE_ADMITTED: Message("Admitted {trainee} to the exam"),
    Act.SITTING_REOPENED: Message("Reopened the exam of {trainee} after a dispute"),
    Act.SITTING_STARTED: Message("Started an exam for {trainee}"),
    Act.SITTING_RESUMED: Message("Resumed the exam of {trainee}"),
    Act.SITTING_FINISHED: Message("{trainee} finished the exam"),
    Act.SITTING_VOIDED: Message("Voided the exam of {trainee}. Reason: {reason}"),
    Act.SITTING_REDATED: Message("Corrected the exam date of {trainee} to {day}. Reason: {reason}"),
    Act.DATE_CONFIRMED: Message("Confirmed that the date on the PC was correct"),
    Act.TIME_GRANTED: Message("Gave {trainee} {minutes} min of extra time. Reason: {reason}"),
    Act.TRY_GRANTED: Message("Gave {trainee} an extra attempt. Reason: {reason}"),
    Act.DISPUTE_RULED: Message("Kept question {position} as wrong for {trainee}. Note: {note}"),
    Act.TABLE_TEST_FAILED: Message("Recorded a failed table test for {trainee}"),
    Act.CERTIFICATE_ISSUED: Message("Issued certificate {id} to {trainee}"),
    Act.CERTIFICATE_REVOKED: Message("Revoked certificate {id} of {trainee}. Reason: {reason}"),
    Act.COURSE_SAVED: Message("Saved a course"),
    Act.COURSE_REMOVED: Message("Removed a course"),
    Act.HOME_RESULTS_IMPORTED: Message("Imported the home practice of {trainee}. Answers: {count}"),
    Act.GOAL_SET: Message("Set a goal. Questions: {count}. Accuracy: {percent}. Due: {due}"),
    Act.GOAL_REMOVED: Message("Removed a goal"),
    Act.NOTE_ADDED: Message("Wrote a note about {trainee}"),
    Act.DETAILS_JOINED: Message("Combined the details of the two profiles of {trainee}"),
    Act.EDITS_SIGNED: Message("Signed the names and PINs that were saved on this PC"),
    Act.EDITS_DISMISSED: Message("Dismissed unsigned changes to the profile of {trainee}"),
    Act.TRAINEES_ADDED: Message("Added people. New: {count}. Changed: {changed}"),
    Act.TRAINEE_CHANGED: Message("Changed the profile of {trainee}"),
    Act.TRAINEES_JOINED: Message("Merged two profiles of {trainee}"),
    Act.TRAINEE_ERASED: Message("Deleted the personal data of a trainee"),
}
_TEXTS_BY_FLAG = {
    "passed": Message("Recorded a passed table test for {trainee}"),
    "confirmed": Message("Confirmed the rules of {name}"),
    "credited": Message("Marked question {position} as correct for {trainee}. Note: {note}"),
}
_TEXTS_BY_CHANGE = {
    "renamed": Message("Changed the name of {trainee}"),
    "staff-id": Message("Changed the staff ID of {trainee}"),
    "group": Message("Changed the group of {trainee}"),
    "archived": Message("Archived {trainee}"),
    "unarchived": Message("Made the profile of {trainee} active again"),
}
_FIRST_RELEASE_CHANGES = {
    "Renamed": "renamed",
    "Changed the staff id of": "staff-id",
    "Changed the group of": "group",
    "Archived": "archived",
    "Brought back": "unarchived",
}


def entry_text(entry: Entry, names: Mapping[str, str]) -> str:
    """`names` holds the site, the trainee and the supervisor that the entry is about, if known."""
    if entry.kind not in _TEXTS:
        return tr(
            "This entry comes from a newer Dealer Trainer ({kind}). Update this PC to read it.",
            kind=entry.kind,
        )
    body = entry.body
    values = {**body, **entry.words, **names, "id": entry.subject}
    values |= {
        key: date_text(date.fromisoformat(body[key])) for key in body.keys() & {"day", "due"}
    }
    values |= {key: number_text(body[key]) for key in body.keys() & {"count", "changed"}}
    values["percent"] = percent_text(body.get("percent"))
    message, erased = _message(entry), erased_text()
    text = message(**dict.fromkeys(re.findall(r"{(\w+)}", message.text), erased) | values)
    return dotted(text, labelled(tr("Role"), role_in(body).label)) if "role" in body else text


def entry_details(entry: Entry) -> str:
    """The codes that an auditor may want, and that nobody else needs to see."""
    key = tr("Signing key: {key}.", key=entry.key)
    if entry.kind not in (Act.HOUSE_SET, Act.HOUSE_SAVED):
        return key
    rules = tr("Rules version: {code}.", code=code_of(entry.body["version"]))
    return f"{rules} {key}"


def _message(entry: Entry) -> Message:
    if entry.kind == Act.TIME_GRANTED and "percent" in entry.body:
        return Message("Gave {trainee} {percent} extra time. Reason: {reason}")
    for flag, message in _TEXTS_BY_FLAG.items():
        if entry.body.get(flag):
            return message
    change = str(entry.body.get("change", ""))
    change = _FIRST_RELEASE_CHANGES.get(change, change)
    return _TEXTS_BY_CHANGE.get(change, _TEXTS[Act(entry.kind)])
