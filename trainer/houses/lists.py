"""Reads and writes a house's bonuses and side bets, in the long form and the short one."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

from trainer.base.errors import Malformed
from trainer.engine import reading
from trainer.engine.notation import Json
from trainer.houses.declarations import Section, SectionList
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled

_ID = re.compile(r"[\w+&-][\w +&-]{0,39}")

Entry = tuple[Section, Mapping[str, object]]


def extend_list(base: Mapping[str, object], changes: Mapping[str, object]) -> Json:
    """Entry by entry, and then key by key."""
    merged = dict(base)
    for id_, value in changes.items():
        old = base.get(id_)
        merged[id_] = (
            {**old, **value} if isinstance(old, Mapping) and isinstance(value, Mapping) else value
        )
    return merged


def read_entries(
    listed: SectionList, settings: Mapping[str, object], faults: list[str]
) -> list[Entry]:
    """Each entry's section, with its settings as they were given."""
    short, entries = listed.short_form, []
    given = _section_in(settings, listed.name, faults) or {}
    for id_ in given:
        if (raw := _section_in(given, id_, faults, f"{listed.name}.")) is not None:
            with _noting(faults, f"{listed.name}.{id_}"):
                entries.append(_read_entry(listed, str(id_), raw))
    if (raw := _section_in(settings, short.name, faults)) is not None:
        with _noting(faults, short.name):
            if short.id in given:
                long_name = f"{listed.name}.{short.id}"
                raise Malformed(
                    tr("Give {one} or {other}, but not both.", one=short.name, other=long_name)
                )
            known = {key: raw[key] for key in short.keys if key in raw}
            entries.append((listed.section(short.id, short.kind), known))
            _check_short_form(listed, raw)
    if len(entries) > listed.most:
        cause = tr(
            "The maximum is {maximum}. Found: {number}.", maximum=listed.most, number=len(entries)
        )
        faults.append(labelled(listed.name, cause))
    return entries[: listed.most]


def write_entry(listed: SectionList, section: Section, written: Json, settings: Json) -> None:
    """Adds an entry to a house's `settings`. `written` has all its keys, defaults too."""
    defaults = {each.name: each.default for each in section.settings}
    given = {key: value for key, value in written.items() if value != defaults[key]}
    if section.name == listed.short_form.name:
        with suppress(Malformed):
            _check_short_form(listed, given)
            settings[section.name] = {key: written[key] for key in listed.short_form.keys}
            return
    kind = {} if listed.is_keyed_by_kind else {"kind": section.kind}
    settings.setdefault(listed.name, {})[section.id] = kind | given


def _read_entry(listed: SectionList, id_: str, raw: Mapping[str, object]) -> Entry:
    if listed.is_keyed_by_kind:
        reading.check_is_known(id_, listed.kinds)
        return listed.section(id_, id_), raw
    if not _ID.fullmatch(id_):
        raise Malformed(tr("An ID may have up to 40 letters, digits and hyphens."))
    reading.check_is_given("kind", raw)
    with reading.within("kind"):
        kind = reading.read_one_of(raw["kind"], listed.kinds)
    return listed.section(id_, kind), {key: value for key, value in raw.items() if key != "kind"}


def _check_short_form(listed: SectionList, raw: Mapping[str, object]) -> None:
    reading.read_keys(raw, (), listed.short_form.keys)
    listed.short_form.check(raw)


def _section_in(
    settings: Mapping[str, object], key: str, faults: list[str], prefix: str = ""
) -> Mapping[str, object] | None:
    value = settings.get(key, False)
    if isinstance(value, Mapping):
        return value
    if value is not False:
        faults.append(
            labelled(
                f"{prefix}{key}", reading.unexpected(tr("A section of settings is needed."), value)
            )
        )
    return None


@contextmanager
def _noting(faults: list[str], key: str) -> Iterator[None]:
    try:
        yield
    except Malformed as fault:
        faults.append(labelled(key[:80], fault))
