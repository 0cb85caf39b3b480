"""The form that sets up sync, from Backup and sync or from the welcome screen of a new PC."""

from collections.abc import Callable

from trainer.base.this_pc import remember, this_pc
from trainer.i18n.messages import Message, tr
from trainer.records import Records
from trainer.site.ledger import Ledger
from trainer.sync.addresses import check_has_no_password
from trainer.sync.exchange import Sync
from trainer.sync.sites import belong_to, sites_here
from ui.app.context import AppContext
from ui.frames.form import FormScreen, Values, fill_in
from ui.widgets import fields, file_dialogs
from ui.widgets.buttons import Button

_WHERE = Message(
    "Enter a folder that every PC can open, or the address of a PostgreSQL server. "
    "This PC keeps its own copy of the records. "
    "If the connection fails, it keeps working and syncs later."
)
_JOINING = Message(
    "The trainees, house rules and supervisors of your site will be copied to this PC."
)


def connect(app: AppContext, then: Callable[[], object]) -> None:
    """Only a PC with a site may start syncing in an empty folder, so that a typing error cannot."""
    has_site, worker = app.records.actions.exist(), app.scheduler.syncing.worker
    place = fields.text(
        tr("Sync folder or server"),
        this_pc(app.records.folder).place,
        tr("A folder, or postgresql://user@host/name"),
    )

    def browse() -> None:
        if folder := file_dialogs.folder_to_use(app.window, tr("Choose the sync folder")):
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

    title, body = (
        (tr("Set up sync"), [_WHERE()])
        if has_site
        else (tr("Connect this PC"), [_WHERE(), _JOINING()])
    )
    extras = [Button(tr("Choose a folder…"), browse)]
    form = FormScreen(title, body, {"place": place}, tr("Connect"), extras=extras)
    fill_in(app, form, first_sync, finish, worker)


def _choose_site(app: AppContext, sites: dict[str, str], then: Callable[[], object]) -> None:
    options = [(name, id_) for id_, name in sites.items()]
    asked = {"site": fields.one_of(tr("Site of this PC"), options, Ledger(app.records).site)}
    body = [tr("Several sites sync here. Each site has its own supervisors and exam settings.")]
    fill_in(
        app,
        FormScreen(tr("Choose the site"), body, asked, tr("Choose"), cancel=""),
        lambda records, values: belong_to(records, values["site"]),
        lambda _: then(),
    )
