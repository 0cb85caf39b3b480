"""Says what a log entry changed, by comparing it with the entry of its kind before it."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import pairwise

from trainer.base.errors import Malformed, Refused
from trainer.blueprints.blueprint import BOUNDS, Blueprint, default_blueprint
from trainer.blueprints.notation import read_blueprint
from trainer.engine.notation import Json
from trainer.houses.differences import differences
from trainer.i18n.formats import NOTHING, and_list, date_text, percent_text
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled, quoted
from trainer.questions.model import Drills, skills_by_name
from trainer.records import Records
from trainer.site.blueprints import began_adaptive
from trainer.site.entries import Act, Entry
from trainer.site.ledger import Ledger
from trainer.site.policy import Policy, read_policy


def changes_by_entry(records: Records, drills: Drills) -> dict[str, str]:
    """By the id of the entry."""
    ledger, found = Ledger(records), dict[str, list[str]]()
    exams, first = (
        dict[str, Blueprint](),
        default_blueprint(drills, is_adaptive=began_adaptive(ledger)),
    )
    for entry in ledger.of_own_site(Act.BLUEPRINT_SAVED):
        with suppress(Malformed):
            new = read_blueprint(entry.body)
            old = exams.get(new.id) if new.id else exams.get("", first)
            found[entry.id] = (
                list(_exam_changes(old, new, drills))
                if old
                else [tr("Added {name}", name=quoted(new.label))]
            )
            exams[new.id] = new
    policies = ledger.of_own_site(Act.POLICY_SET)
    for before, entry in zip([{}, *(each.body for each in policies)], policies, strict=False):
        found[entry.id] = list(_policy_changes(read_policy(before), read_policy(entry.body)))
    for earlier, entry in pairwise(ledger.of_own_site(Act.SITE_NAMED)):
        found[entry.id] = [_change(tr("Name"), earlier.body["name"], entry.body["name"])]
    versions = dict[tuple[str, str], str]()
    for entry in ledger.of_kinds(Act.HOUSE_SET, Act.HOUSE_SAVED):
        key = entry.kind, entry.body["name"] if entry.kind == Act.HOUSE_SAVED else entry.subject
        found[entry.id] = _rule_changes(records, versions.get(key), entry.body["version"])
        versions[key] = entry.body["version"]
    for entry in ledger.of_kinds(Act.TRAINEE_CHANGED, Act.LICENCE_SET, Act.EARLIER_RECORD_SET):
        found[entry.id] = _personal_changes(entry)
    return {id_: "; ".join(each) for id_, each in found.items()}


def _change(setting: str, old: object, new: object) -> str:
    return tr("{setting}: {old} to {new}", setting=setting, old=old, new=new)


def _exam_changes(old: Blueprint, new: Blueprint, drills: Drills) -> Iterator[str]:
    if old.name != new.name:
        yield _change(tr("Name"), quoted(old.label), quoted(new.label))
    elif new.name:
        yield new.name
    if bool(old.adaptive) != bool(new.adaptive):
        yield _change(tr("Type"), *(each._replace(name="").label for each in (old, new)))
    for field, bound in BOUNDS.items():
        if (values := (getattr(old, field), getattr(new, field)))[0] != values[1]:
            yield _change(
                bound.title(), *map(percent_text if field.endswith("percent") else str, values)
            )
    yield from _section_changes(old, new, drills)


def _section_changes(old: Blueprint, new: Blueprint, drills: Drills) -> Iterator[str]:
    sizes = [{section.label: section.questions for section in each.sections} for each in (old, new)]
    for title in sizes[0] | sizes[1]:
        if (counts := [each.get(title, 0) for each in sizes])[0] != counts[1]:
            yield _change(tr("Questions in {section}", section=quoted(title)), *counts)
    before, after = (
        {name for section in each.sections for name in section.skills} for each in (old, new)
    )
    for name, skill in skills_by_name(drills).items():
        if name in before - after:
            yield tr("Removed the skill {name}", name=quoted(skill.title))
        elif name in after - before:
            yield tr("Added the skill {name}", name=quoted(skill.title))


def _policy_changes(old: Policy, new: Policy) -> Iterator[str]:
    if old.requires_table_test != new.requires_table_test:
        yield (
            tr("A table test is now required")
            if new.requires_table_test
            else tr("A table test is no longer required")
        )
    if old.requires_pins != new.requires_pins:
        yield (
            tr("PINs are now required") if new.requires_pins else tr("PINs are no longer required")
        )
    if old.lines != new.lines:
        yield labelled(tr("New checklist"), and_list(new.lines))
    if old.checking_page != new.checking_page:
        yield _change(tr("Web address"), old.checking_page or NOTHING, new.checking_page or NOTHING)


def _rule_changes(records: Records, old: str | None, new: str) -> list[str]:
    if old is None or old == new:
        return []
    try:
        changed = differences(records.houses.get(old), records.houses.get(new))
    except Refused:
        return []
    return [_change(each.title, quoted(each.before), quoted(each.after)) for each in changed]


def _personal_changes(entry: Entry) -> list[str]:
    """These come from the entry's words, so they go when the person's data is deleted."""
    words = entry.words
    if "before" in words:
        old, new = _credential(words["before"]), _credential(words)
    elif "old" in words:
        old, new = words["old"], words["new"]
    else:
        return []
    return [tr("{old} to {new}", old=old or NOTHING, new=new or NOTHING)]


def _credential(words: Json) -> str:
    until = words.get("until") and tr(
        "Valid until {date}", date=date_text(date.fromisoformat(words["until"]))
    )
    text = ", ".join(filter(None, [words.get("number"), words.get("place"), until]))
    return text and quoted(text)
