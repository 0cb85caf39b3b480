"""The forms that change people on the roster."""

from collections.abc import Callable

from trainer.base.errors import Malformed
from trainer.base.names import match_key
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr
from trainer.i18n.prose import sentences
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.roster import changes
from trainer.site.pins import clear_pin
from ui.frames.form import FormScreen, Values, fill_in
from ui.supervisor.context import SupervisorContext
from ui.supervisor.roster.fields import group_field, trainees_field
from ui.widgets import fields

_ARCHIVING = Message(
    "Archived trainees cannot sign in. Their records are kept, and you can make them active again."
)
_JOINING = Message(
    "All answers, exams and certificates of the other profile will belong to this profile. "
    "This profile keeps its name, staff ID, group and PIN. "
    "If one of those is missing, it is taken from the other profile."
)
_ERASING = (
    Message(
        "The name, staff ID, PIN, notes and reasons of this person will be deleted permanently. "
        "Their answers and exam results stay in the figures of their group, without a name."
    ),
    Message("Their certificates can still be checked, but cannot be printed again."),
    Message(
        "Copies of the records that were made before an upgrade will be deleted. "
        "Other backups and exported files do not change."
    ),
)


class RosterForms:
    def __init__(self, context: SupervisorContext, reload: Callable[[], object]) -> None:
        self._app, self._session, self._reload = context.app, context.session, reload
        self._trainees = context.records.trainees

    def add(self) -> None:
        form = FormScreen(tr("Add a trainee"), [], self._details(Trainee("", "")), tr("Add"))
        self._ask(form, lambda records, values: changes.add(records, self._session, **values))

    def edit(self, trainee: Trainee) -> None:
        body = [tr("A certificate keeps the name that it was issued with.")]
        self._ask(
            FormScreen(
                tr("Edit {name}", name=trainee.label), body, self._details(trainee), tr("Save")
            ),
            lambda records, values: changes.edit(records, self._session, trainee.id, **values),
        )

    def group_several(self, typed: str) -> None:
        asked = {
            "ids": trainees_field(self._trainees.active(), typed),
            "group": group_field(self._trainees.groups()),
        }
        self._ask(
            FormScreen(tr("Put trainees in a group"), [], asked, tr("Save")),
            lambda records, values: changes.set_group(records, self._session, **values),
        )

    def archive_several(self, typed: str) -> None:
        asked = {"ids": trainees_field(self._trainees.active(), typed)}
        self._ask(
            FormScreen(tr("Archive trainees"), [_ARCHIVING()], asked, tr("Archive")),
            lambda records, values: changes.set_archived(
                records, self._session, values["ids"], archived=True
            ),
        )

    def set_archived(self, trainee: Trainee, archived: bool) -> None:
        done = (
            tr("{name} is archived, and cannot sign in.", name=trainee.label)
            if archived
            else tr("{name} is active again.", name=trainee.label)
        )
        self._app.background.run(
            lambda records: changes.set_archived(records, self._session, [trainee.id], archived),
            self._app.navigator.top,
            lambda _: self._finish(done),
            self._app.notify,
        )

    def join(self, kept: Trainee) -> None:
        others = [each for each in self._trainees.known() if each.id != kept.id]
        others.sort(key=lambda each: match_key(each.name) != match_key(kept.name))
        options = [(", ".join(filter(None, (each.label, each.group))), each.id) for each in others]
        asked = {"other": fields.person(tr("Other profile of this person"), options)}

        def work(records: Records, values: Values) -> None:
            changes.join(records, self._session, kept.id, values["other"])

        body = [_JOINING(), tr("This cannot be undone.")]
        form = FormScreen(
            tr("Merge a profile into {name}", name=kept.label), body, asked, tr("Merge profiles")
        )
        self._ask(form, work, tr("The two profiles are merged."))

    def erase(self, trainee: Trainee) -> None:
        def work(records: Records, values: Values) -> list[str]:
            if not values["sure"]:
                raise Malformed(tr("Tick the box to continue."))
            return changes.erase(records, self._session, trainee.id)

        def finish(in_use: list[str]) -> None:
            caveat = (
                tr("It may still be in these places: {places}.", places=and_list(in_use))
                if in_use
                else ""
            )
            self._finish(sentences(tr("The personal data is deleted."), caveat))

        asked = {"sure": fields.tick(tr("I understand that this cannot be undone"))}
        form = FormScreen(
            tr("Delete the personal data of {name}", name=trainee.label),
            [each() for each in _ERASING],
            asked,
            tr("Delete personal data"),
        )
        fill_in(self._app, form, work, finish)

    def clear_pin(self, trainee: Trainee) -> None:
        body = [tr("{name} can then sign in without a PIN, and set a new one.", name=trainee.label)]
        self._ask(
            FormScreen(tr("Remove the PIN"), body, {}, tr("Remove the PIN")),
            lambda records, _: clear_pin(records, self._session, trainee.id),
            tr("The PIN is removed."),
        )

    def _details(self, trainee: Trainee) -> dict[str, fields.Field]:
        return {
            "name": fields.text(tr("Name"), trainee.name),
            "staff_id": fields.text(
                tr("Staff ID"),
                trainee.staff_id or "",
                tr("Needed if two people have the same name"),
            ),
            "group": group_field(self._trainees.groups(), trainee.group or ""),
        }

    def _ask(
        self, form: FormScreen, work: Callable[[Records, Values], object], done: str = ""
    ) -> None:
        fill_in(self._app, form, work, lambda _: self._finish(done))

    def _finish(self, done: str) -> None:
        self._reload()
        if done:
            self._app.notify(done)
