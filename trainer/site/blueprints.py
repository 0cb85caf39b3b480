"""The exams that a site keeps, each with its own settings. One of them is the default."""

from trainer.base.errors import Malformed, Refused, TooNew
from trainer.base.names import clean_name, match_key
from trainer.blueprints.blueprint import Blueprint, adapt, check_blueprint, default_blueprint
from trainer.blueprints.coverage import with_full_core
from trainer.blueprints.notation import read_blueprint, write_blueprint
from trainer.blueprints.upgrade import with_later_skills
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.i18n.formats import or_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import quoted, sentences
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session
from trainer.site.settings import find_site


def site_blueprints(records: Records, drills: Drills) -> list[Blueprint]:
    """The default comes first. A site that the first release founded starts with a fixed exam."""
    ledger = Ledger(records)
    kept, default = {"": default_blueprint(drills, is_adaptive=began_adaptive(ledger))}, ""
    for entry in ledger.of_own_site(Act.BLUEPRINT_SAVED, Act.EXAM_REMOVED, Act.DEFAULT_EXAM_SET):
        id_ = entry.body.get("id", "")
        if entry.kind == Act.BLUEPRINT_SAVED:
            kept[id_] = with_later_skills(read_stored_blueprint(entry.body), drills)
        elif entry.kind == Act.DEFAULT_EXAM_SET and id_ in kept:
            default = id_
        elif id_ != default:
            kept.pop(id_, None)
    return [kept.pop(default), *kept.values()]


def site_blueprint(records: Records, drills: Drills) -> Blueprint:
    return site_blueprints(records, drills)[0]


def predates_the_adaptive_exam(records: Records, drills: Drills) -> bool:
    """Whether the site began with a fixed exam, and has no adaptive exam yet."""
    has_one = any(each.adaptive for each in site_blueprints(records, drills))
    return not has_one and not began_adaptive(Ledger(records))


def began_adaptive(ledger: Ledger) -> bool:
    """Records with no site get the adaptive exam too."""
    foundings = (each for each in ledger.of_kinds(Act.SITE_FOUNDED) if each.id == ledger.site)
    return all(each.body.get("adaptive") for each in foundings)


def read_stored_blueprint(value: Json) -> Blueprint:
    try:
        return read_blueprint(value)
    except Malformed as fault:
        raise TooNew(
            tr(
                "The exam settings need a newer Dealer Trainer. Update this PC. Details: {cause}",
                cause=fault,
            )
        ) from None


def blueprint_for(
    records: Records | None, drills: Drills, house: House, chosen: Blueprint | None = None
) -> Blueprint:
    """An exam as it is sat in this house: the `chosen` one, or else the default. It can be slow."""
    return with_full_core(outline_for(records, drills, house, chosen), drills, house)


def outline_for(
    records: Records | None, drills: Drills, house: House, chosen: Blueprint | None = None
) -> Blueprint:
    """Like `blueprint_for`, and quick, because an adaptive exam's core keeps its usual length."""
    if records is None:
        return adapt(chosen or default_blueprint(drills, is_adaptive=True), drills, house)
    site = find_site(records)
    return adapt(
        chosen or site_blueprint(records, drills), drills, house, site.left_out if site else ()
    )


def blueprint_named(
    records: Records | None, drills: Drills, name: str | None, *, is_adaptive: bool
) -> Blueprint:
    """The exam that a command means. With no site it is the fixed one, as in the first release."""
    kept = site_blueprints(records, drills) if records and find_site(records) else []
    if name is None:
        is_standard = is_adaptive or not kept
        return default_blueprint(drills, is_adaptive=is_adaptive) if is_standard else kept[0]
    if found := [each for each in kept if match_key(each.label) == match_key(name)]:
        return found[0]
    fault = tr("There is no exam {name}.", name=quoted(name))
    names = or_list(quoted(each.label) for each in kept)
    advice = tr("Choose {names}.", names=names) if kept else tr("These records have no site yet.")
    raise Refused(sentences(fault, advice))


def save_blueprint(
    records: Records, session: Session, blueprint: Blueprint, drills: Drills
) -> None:
    """Replaces the site's exam with that id, or adds it."""
    check_blueprint(blueprint, drills)
    if blueprint.name or blueprint.id:
        blueprint = blueprint._replace(name=clean_name(blueprint.name))
    with records.transaction():
        others = (each for each in site_blueprints(records, drills) if each.id != blueprint.id)
        if match_key(blueprint.label) in (match_key(each.label) for each in others):
            raise Refused(
                tr("Another exam already has the name {name}.", name=quoted(blueprint.label))
            )
        record(
            records, session, Act.BLUEPRINT_SAVED, Ledger(records).site, write_blueprint(blueprint)
        )


def make_default(records: Records, session: Session, blueprint: Blueprint) -> None:
    record(records, session, Act.DEFAULT_EXAM_SET, Ledger(records).site, {"id": blueprint.id})


def remove_blueprint(
    records: Records, session: Session, blueprint: Blueprint, drills: Drills
) -> None:
    with records.transaction():
        if site_blueprint(records, drills).id == blueprint.id:
            raise Refused(
                tr("The default exam cannot be removed. Make another exam the default first.")
            )
        record(records, session, Act.EXAM_REMOVED, Ledger(records).site, {"id": blueprint.id})
