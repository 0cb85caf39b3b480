"""The form that sets up sync, from Records or from the welcome screen of a new PC."""

from collections.abc import Callable

from trainer.base.this_pc import remember, this_pc
from trainer.records import Records
from trainer.site.ledger import Ledger
from trainer.sync.addresses import check_has_no_password
from trainer.sync.exchange import Sync
from trainer.sync.sites import belong_to, sites_here
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button

_WHERE = (
    "Give a folder that every PC can reach, or a PostgreSQL address. This PC keeps its own "
    "records, goes on working when that is down, and catches up afterwards."
)
_JOINING = "The room's trainees, houses and supervisors then come to this PC."


def connect(app: AppContext, then: Callable[[], object]) -> None:
    """Only a PC with a site may start a new room, so that a mistyped place is not taken for one."""
    has_site, worker = app.records.actions.exist(), app.scheduler.syncing.worker
    place = fields.text(
        "The place",
        this_pc(app.records.folder).place,
        "A folder, or postgresql://user@host/name",
    )

    def browse() -> None:
        if folder := file_dialogs.folder_to_use(app.window, "The room's shared folder"):
            place.widget.setProperty("text", str(folder))

    def first_sync(records: Records, values: Values) -> tuple[str, dict[str, str]]:
        check_has_no_password(values["place"])
        exchange = Sync(records, values["place"], worker.check_cancelled)
        exchange.run(may_create=has_site)
        remember(records.folder, place=exchange.address)
        return str(exchange), sites_here(records)

    def finish(found: tuple[str, dict[str, str]]) -> None:
        then()
        app.notify(found[0])
        if not has_site and len(found[1]) > 1:
            _choose_site(app, found[1], then)

    title, body = ("Sync this PC", [_WHERE]) if has_site else ("Join a room", [_WHERE, _JOINING])
    extras = [Button("Choose a folder…", browse)]
    form = FormScreen(title, body, {"place": place}, "Connect", extras=extras)
    fill_in(app, form, first_sync, finish, worker)


def _choose_site(app: AppContext, sites: dict[str, str], then: Callable[[], object]) -> None:
    options = [(name, id_) for id_, name in sites.items()]
    asked = {"site": fields.one_of("This PC is at", options, Ledger(app.records).site)}
    body = ["Several sites keep their records there. Each has its own supervisors and exam."]
    fill_in(
        app,
        FormScreen("Which site?", body, asked, "Choose", cancel=""),
        lambda records, values: belong_to(records, values["site"]),
        lambda _: then(),
    )
