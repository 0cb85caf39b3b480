"""A site's own houses. A house is known by its name, and each save adds a version."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import Refused, TooNew
from trainer.base.names import clean_name
from trainer.engine.house import House
from trainer.houses.catalogue import OwnHouses, built_in_houses, short_name
from trainer.houses.differences import differences
from trainer.houses.kinds import NAME
from trainer.i18n.messages import tr, tr_plural
from trainer.records import Records, records_if_any
from trainer.records.house_versions import code_of, version_of
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session
from trainer.site.settings import confirm_house, find_site, the_site


class Version(NamedTuple):
    id: str
    house: House
    saved: datetime
    supervisor: str


class ListedHouse(NamedTuple):
    house: House
    versions: tuple[Version, ...] = ()
    """Oldest first. A built-in house that the site has never saved has none."""
    is_for_exams: bool = False


def listed_houses(records: Records | None) -> list[ListedHouse]:
    """The exam's house first. A site's version of a built-in house stands in its place."""
    own = _versions(records) if records else {}
    found = {
        name: ListedHouse(versions[-1].house, tuple(versions)) for name, versions in own.items()
    }
    for house in built_in_houses().values():
        found.setdefault(short_name(house.name), ListedHouse(house))
    if site := records and find_site(records):
        first = found.pop(short_name(site.house.name), ListedHouse(site.house))
        return [first._replace(house=site.house, is_for_exams=True), *found.values()]
    return list(found.values())


def houses_on_offer(records: Records | None) -> list[House]:
    return [each.house for each in listed_houses(records)]


def own_houses(records: Records | None) -> dict[str, House]:
    """By what commands call them: a short name, `site` for the exam's, or a version's code."""
    found = {}
    for each in listed_houses(records):
        if each.versions and short_name(each.house.name) not in built_in_houses():
            found[short_name(each.house.name)] = each.house
        if each.is_for_exams:
            found["site"] = each.house
        found |= {code_of(version.id): version.house for version in each.versions}
    return found


def own_houses_in(folder: Path) -> OwnHouses:
    """Opens the folder once, and only if a name is looked up."""

    @cache
    def read() -> dict[str, House]:
        with records_if_any(folder) as records:
            return own_houses(records)

    return read


def exam_versions(records: Records) -> list[str]:
    """Every version that this site's exams have followed, oldest first."""
    return [each.body["version"] for each in Ledger(records).of_own_site(Act.HOUSE_SET)]


def versions_before_a_rename(records: Records, name: str) -> set[str]:
    """Those that exams followed while this house had another name."""
    names, found = {name}, set()
    versions = [(each, records.houses.get(each)) for each in reversed(exam_versions(records))]
    for (_, later), (id_, earlier) in pairwise(versions):
        if later.name in names and (later.name == earlier.name or not differences(earlier, later)):
            names.add(earlier.name)
            found.add(id_)
    return found


def unused_name(records: Records, typed: str) -> str:
    name = str(NAME.read(clean_name(typed)))
    if short_name(name) in (short_name(house.name) for house in houses_on_offer(records)):
        raise Refused(
            tr(
                "There is already a house called {name}. Edit that house, or choose another name.",
                name=name,
            )
        )
    return name


def saving_words(listed: Sequence[ListedHouse], house: House, for_exams: bool) -> str:
    """What `save_house` would do."""
    if for_exams and _is_rename(listed, house):
        return tr(
            "This renames {house}. Results and certificates are kept.", house=listed[0].house.name
        )
    same = [each for each in listed if short_name(each.house.name) == short_name(house.name)]
    if not same:
        sentences = [tr("This saves {house} as a new house.", house=house.name)]
        if for_exams:
            sentences.append(tr("New exams will use it. Nobody has a certificate for it yet."))
        return " ".join(sentences)
    changed = len(differences(same[0].house, house))
    sentences = [
        tr("This saves a new version of {house}.", house=house.name),
        tr_plural("{count} rule changes.", "{count} rules change.", changed)
        if changed
        else tr("No rule changes."),
    ]
    if for_exams or same[0].is_for_exams:
        sentences.append(tr("New exams will use it. Past exams keep their rules."))
    return " ".join(sentences)


def save_house(records: Records, session: Session, house: House, *, for_exams: bool) -> None:
    """A new version of the exam's house is at once the one that new exams follow."""
    with records.transaction():
        site = the_site(records)
        if for_exams or short_name(house.name) == short_name(site.house.name):
            is_rename = _is_rename(listed_houses(records), house)
            confirm_house(records, session, house, site.left_out)
            if is_rename:
                remove_house(records, session, site.house)
        else:
            body = {"version": records.houses.keep(house), "name": house.name}
            record(records, session, Act.HOUSE_SAVED, body["version"], body)


def remove_house(records: Records, session: Session, house: House) -> None:
    """It leaves the lists. Its answers, exams and certificates stay as they are."""
    if short_name(house.name) == short_name(the_site(records).house.name):
        raise Refused(tr("Exams use this house. Choose another house for exams first."))
    record(records, session, Act.HOUSE_REMOVED, version_of(house), {"name": house.name})


def _is_rename(listed: Sequence[ListedHouse], house: House) -> bool:
    is_new = all(short_name(each.house.name) != short_name(house.name) for each in listed)
    return is_new and not differences(listed[0].house, house)


def _versions(records: Records) -> dict[str, list[Version]]:
    ledger, found = Ledger(records), dict[str, list[Version]]()
    for entry in ledger.of_kinds(Act.HOUSE_SET, Act.HOUSE_SAVED, Act.HOUSE_REMOVED):
        name = short_name(entry.body["name"])
        if entry.kind == Act.HOUSE_REMOVED:
            found.pop(name, None)
            continue
        id_, earlier = entry.body["version"], found.get(name, [])
        try:
            house = records.houses.get(id_)
        except TooNew:
            # The other houses stay in use, and no older version of this one takes its place.
            found.pop(name, None)
            continue
        if version_of(house) == id_ and (not earlier or earlier[-1].id != id_):
            supervisor = ledger.keyring.name_of(entry.key)
            found[name] = [*earlier, Version(id_, house, entry.when, supervisor)]
    return found
