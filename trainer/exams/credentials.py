"""A person's licence, and a certification that they earned before or elsewhere.

Both are kept in the words of signed entries, so they sync, and go when personal data is deleted.
"""

from datetime import date
from typing import NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_name
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.site.entries import Act, Entry
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session


class Licence(NamedTuple):
    number: str = ""
    until: date | None = None


class EarlierRecord(NamedTuple):
    """It counts in the register, but is never a certificate of this app."""

    until: date | None = None
    place: str = ""
    revision: int = 0
    """Its place in the log, which tells whether it came after a revocation."""


def licences(records: Records) -> dict[str, Licence]:
    """By person."""
    found = _latest(records, Act.LICENCE_SET).items()
    return {
        person: Licence(each.words.get("number", ""), _day(each.words)) for person, each in found
    }


def earlier_records(records: Records) -> dict[str, EarlierRecord]:
    """By person."""
    found = _latest(records, Act.EARLIER_RECORD_SET).items()
    return {
        person: EarlierRecord(_day(each.words), each.words.get("place", ""), each.revision)
        for person, each in found
    }


def set_licence(records: Records, session: Session, trainee: str, licence: Licence) -> None:
    """An empty licence removes it."""
    number = licence.number.strip() and clean_name(licence.number, "licence")
    _set(records, session, Act.LICENCE_SET, trainee, licence.until, {"number": number})


def set_earlier_record(
    records: Records, session: Session, trainee: str, earlier: EarlierRecord
) -> None:
    """An empty record removes it."""
    place = earlier.place.strip() and clean_name(earlier.place)
    if place and not earlier.until:
        raise Malformed(tr("Enter the last day on which the earlier certification is valid."))
    _set(records, session, Act.EARLIER_RECORD_SET, trainee, earlier.until, {"place": place})


def _set(
    records: Records, session: Session, kind: Act, trainee: str, until: date | None, words: Json
) -> None:
    words = words | {"until": until and until.isoformat()}
    with records.transaction():
        person = records.trainees.get(trainee)
        if person.is_erased:
            raise Refused(
                tr("The personal data of this person was deleted. The profile cannot be changed.")
            )
        earlier = Ledger(records).of_kinds(kind, trainee=person.id)
        old = {name: earlier[-1].words.get(name) for name in words} if earlier else {}
        if any((old.get(name) or None) != (value or None) for name, value in words.items()):
            record(
                records, session, kind, person.id, words=words | {"before": old}, trainee=person.id
            )


def _latest(records: Records, kind: Act) -> dict[str, Entry]:
    entries = Ledger(records).of_kinds(kind)
    persons = records.trainees.persons(each.trainee for each in entries)
    return {persons[each.trainee or ""]: each for each in entries}


def _day(words: Json) -> date | None:
    return date.fromisoformat(words["until"]) if words.get("until") else None
