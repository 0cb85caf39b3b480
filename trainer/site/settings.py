"""A site's name and house, and its founding."""

from collections.abc import Sequence
from typing import NamedTuple

from trainer.base.errors import Refused
from trainer.base.names import clean_name
from trainer.base.this_pc import this_pc
from trainer.engine.house import House
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.house_versions import version_of
from trainer.records.store import new_id
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session
from trainer.site.supervisors import new_credentials


class Site(NamedTuple):
    name: str
    house: House
    is_confirmed: bool
    to_confirm: tuple[str, ...]
    """The settings that were open before confirming, so that they can be gone through again."""
    left_out: tuple[str, ...]
    """Skills that exams do not ask."""


def found_site(
    records: Records,
    name: str,
    house: House,
    supervisor: str,
    password: str,
    *,
    is_sample: bool = False,
    is_adaptive: bool = True,
) -> tuple[Session, str]:
    """Make the first supervisor. Returns their session and recovery code."""
    name, supervisor = clean_name(name, "site name"), clean_name(supervisor)
    credentials = new_credentials(password)
    session = Session(new_id(), supervisor, credentials.signer, records.clock)
    body = {"public": credentials.signer.public.hex(), "name": supervisor, "sample": is_sample}
    body["adaptive"] = is_adaptive
    with records.transaction():
        if this_pc(records.folder).has_joined:
            raise Refused(
                tr(
                    "This PC is connected to a site that already exists. "
                    "Sync to get its supervisors."
                )
            )
        record(
            records, session, Act.SITE_FOUNDED, session.supervisor, body, words=credentials.wrapped
        )
        rename_site(records, session, name)
        choose_house(records, session, house)
    return session, credentials.recovery_code


def find_site(records: Records) -> Site | None:
    ledger = Ledger(records)
    named, chosen = ledger.latest(Act.SITE_NAMED), ledger.latest(Act.HOUSE_SET)
    if named is None or chosen is None:
        return None
    body = chosen.body
    house = records.houses.get(body["version"])
    # Rules that were edited in the database are no longer the ones that were confirmed.
    is_confirmed = body["confirmed"] and version_of(house) == body["version"]
    return Site(
        named.body["name"], house, is_confirmed, tuple(body["open"]), tuple(body["left_out"])
    )


def the_site(records: Records) -> Site:
    if site := find_site(records):
        return site
    raise Refused(
        tr("These records have no site, or the site's entries in the audit log were altered.")
    )


def rename_site(records: Records, session: Session, name: str) -> None:
    record(
        records,
        session,
        Act.SITE_NAMED,
        Ledger(records).site,
        {"name": clean_name(name, "site name")},
    )


def choose_house(records: Records, session: Session, house: House) -> None:
    _set_house(records, session, house, house.to_confirm, (), confirmed=False)


def confirm_house(
    records: Records, session: Session, house: House, left_out: Sequence[str]
) -> None:
    _set_house(records, session, house, the_site(records).to_confirm, left_out, confirmed=True)


def _set_house(
    records: Records,
    session: Session,
    house: House,
    open_settings: Sequence[str],
    left_out: Sequence[str],
    *,
    confirmed: bool,
) -> None:
    with records.transaction():
        body = {
            "version": records.houses.keep(house),
            "name": house.name,
            "confirmed": confirmed,
            "open": list(open_settings),
            "left_out": list(left_out),
        }
        record(records, session, Act.HOUSE_SET, Ledger(records).site, body)
