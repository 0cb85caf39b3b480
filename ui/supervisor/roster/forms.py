"""The forms that change people on the roster."""

from collections.abc import Callable

from trainer.base.errors import Malformed
from trainer.base.names import match_key
from trainer.i18n.prose import listed
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.roster import changes
from trainer.site.pins import clear_pin
from ui.frames.form import FormScreen, Values, fill_in
from ui.supervisor.context import SupervisorContext
from ui.supervisor.roster.fields import group_field, trainees_field
from ui.widgets import fields

_ARCHIVING = "Archived trainees cannot sign in. Their records stay, and they can be brought back."
_JOINING = (
    "All the other profile's answers, exams and certificates become this one's. The name stays, "
    "and so do the staff id, group and PIN; where one is missing, the other's is taken."
)
_ERASING = (
    "Their name, staff id, PIN, notes and reasons are erased for good. Their answers and exam "
    "results stay, with no name, in their group's figures.",
    "A certificate that they hold still verifies, but cannot be printed again.",
    "Copies of the records from before an upgrade are deleted. Other backups, and files that you "
    "have exported, are not changed.",
)


class RosterForms:
    def __init__(self, context: SupervisorContext, reload: Callable[[], object]) -> None:
        self._app, self._session, self._reload = context.app, context.session, reload
        self._trainees = context.records.trainees

    def add(self) -> None:
        form = FormScreen("Add a trainee", [], self._details(Trainee("", "")), "Add")
        self._ask(form, lambda records, values: changes.add(records, self._session, **values))

    def edit(self, trainee: Trainee) -> None:
        body = ["A certificate keeps the name that it was issued with."]
        self._ask(
            FormScreen(f"Edit {trainee.label}", body, self._details(trainee), "Save"),
            lambda records, values: changes.edit(records, self._session, trainee.id, **values),
        )

    def group_several(self, typed: str) -> None:
        asked = {
            "ids": trainees_field(self._trainees.active(), typed),
            "group": group_field(self._trainees.groups()),
        }
        self._ask(
            FormScreen("Put trainees in a group", [], asked, "Save"),
            lambda records, values: changes.set_group(records, self._session, **values),
        )

    def archive_several(self, typed: str) -> None:
        asked = {"ids": trainees_field(self._trainees.active(), typed)}
        self._ask(
            FormScreen("Archive trainees", [_ARCHIVING], asked, "Archive them"),
            lambda records, values: changes.set_archived(
                records, self._session, values["ids"], archived=True
            ),
        )

    def set_archived(self, trainee: Trainee, archived: bool) -> None:
        done = f"{trainee.label} is {'archived, and cannot sign in' if archived else 'back'}."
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
        asked = {"other": fields.one_of("Their other profile", [("Choose…", None), *options])}

        def work(records: Records, values: Values) -> None:
            if values["other"] is None:
                raise Malformed("Choose the other profile.")
            changes.join(records, self._session, kept.id, values["other"])

        body = [_JOINING, "This cannot be undone."]
        form = FormScreen(f"Join a profile to {kept.label}", body, asked, "Join them")
        self._ask(form, work, "The two profiles are joined.")

    def erase(self, trainee: Trainee) -> None:
        def work(records: Records, values: Values) -> list[str]:
            if not values["sure"]:
                raise Malformed("Tick the box to go on.")
            return changes.erase(records, self._session, trainee.id)

        def finish(in_use: list[str]) -> None:
            caveat = f" They may remain in {listed(in_use)}." if in_use else ""
            self._finish("The details are erased." + caveat)

        asked = {"sure": fields.tick("I understand that this cannot be undone")}
        form = FormScreen(f"Erase {trainee.label}", _ERASING, asked, "Erase")
        fill_in(self._app, form, work, finish)

    def clear_pin(self, trainee: Trainee) -> None:
        body = [f"{trainee.label} can then sign in, and set a new one."]
        self._ask(
            FormScreen("Clear a PIN", body, {}, "Clear it"),
            lambda records, _: clear_pin(records, self._session, trainee.id),
            "The PIN is cleared.",
        )

    def _details(self, trainee: Trainee) -> dict[str, fields.Field]:
        return {
            "name": fields.text("Name", trainee.name),
            "staff_id": fields.text("Staff id", trainee.staff_id or "", "Tells namesakes apart"),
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
