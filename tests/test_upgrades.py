"""What a later release may add, and what this one does on meeting it."""

import hashlib
import json
from collections import namedtuple
from dataclasses import replace
from enum import StrEnum

import pytest

from drills.registry import DRILLS
from tests.pcs import sync
from tests.support import practise, raw_database, stored
from trainer.base.errors import Refused, TooNew
from trainer.engine.house import DealerRules
from trainer.exams.certificates import Status
from trainer.exams.verification import verify
from trainer.houses.catalogue import built_in_houses, find_house
from trainer.houses.declarations import flag
from trainer.houses.settings import BY_KEY, SECTIONS
from trainer.i18n.messages import Message
from trainer.records import Records, house_versions
from trainer.records.house_versions import code_of, version_of
from trainer.site.audit_log import audit_log
from trainer.site.entries import Act
from trainer.site.houses import listed_houses, save_house
from trainer.site.ledger import Ledger, record
from trainer.site.settings import the_site
from trainer.sync import shared_folder

RELEASED_CODES = {"trilux": "9aa2c4f2", "hole-card": "169e58e3", "three-sevens": "6b22d038"}
BURNS = flag(
    "dealer.burns_a_card",
    Message("Burn"),
    yes=Message("Yes"),
    no=Message("No"),
    example=None,
    default=False,
)
Later = StrEnum("Later", {"KIND": "licence-recorded"})


@pytest.fixture
def later_release():
    """Calling it adds one setting, as a later release would. Undoing it goes back."""
    with pytest.MonkeyPatch.context() as patch:

        def add_setting():
            patch.setitem(BY_KEY, BURNS.key, BURNS)
            rules = namedtuple("DealerRules", [*DealerRules._fields, BURNS.name])
            settings = (*SECTIONS["dealer"].settings, BURNS)
            section = replace(SECTIONS["dealer"], build=rules, settings=settings)
            patch.setitem(SECTIONS, "dealer", section)
            built_in_houses.cache_clear()
            return patch

        yield add_setting
    built_in_houses.cache_clear()


def state(folder, clock, code):
    with Records(folder, clock) as records:
        return (
            the_site(records).is_confirmed,
            [(each.house.name, version_of(each.house)) for each in listed_houses(records)],
            [[version.id for version in each.versions] for each in listed_houses(records)],
            verify(code, records, clock.today()),
        )


def test_a_new_setting_with_a_default_changes_nothing_stored(
    records, school, ana, folder, clock, later_release
):
    save_house(records, school.sam, replace(find_house("trilux"), name="Second"), for_exams=False)
    code = school.certify(ana).code
    before, versions = state(folder, clock, code), stored(folder, "house_versions")
    later_release()
    assert find_house("trilux").dealer.burns_a_card is False
    assert state(folder, clock, code) == before
    assert (before[0], before[1][1][0], before[3].status) == (True, "Second", Status.VALID)
    assert {key: code_of(version_of(find_house(key))) for key in RELEASED_CODES} == RELEASED_CODES
    with Records(folder, clock) as reopened:
        type(school).at(reopened).certify(reopened.trainees.add("Bo"))
    assert stored(folder, "house_versions") == versions


def test_a_stored_house_keeps_its_version_however_houses_are_written_later(
    records, school, ana, folder, clock, monkeypatch
):
    [*_, row] = stored(folder, "house_versions")
    monkeypatch.setattr(house_versions, "write_house", lambda house: {"spelt": "differently"})
    with Records(folder, clock) as reopened:
        site = the_site(reopened)
    assert site.is_confirmed
    assert version_of(site.house) == hashlib.sha256(row["settings"].encode()).hexdigest()[:32]
    assert version_of(replace(site.house, decks=1)) != row["id"]


@pytest.mark.parametrize("for_exams", [False, True])
def test_an_unknown_setting_gives_a_plain_message(
    records, school, ana, signed_in, run, later_release, for_exams
):
    patch = later_release()
    house = find_house({"extends": "trilux", "name": "Next", "dealer": {BURNS.name: True}})
    with Records(records.folder, records.clock) as later:
        save_house(later, school.sam, house, for_exams=for_exams)
    patch.undo()
    built_in_houses.cache_clear()
    shown = run("house", "show", "site")
    assert shown.exit_code == for_exams
    assert ("rules of Next need a newer Dealer Trainer" in shown.output) == for_exams
    for command in (["report"], ["check"], ["house", "list"], ["certificates"], ["keys"]):
        done = run(*command)
        assert done.exit_code == 0 or (for_exams and "newer Dealer Trainer" in done.output)


def test_an_unknown_log_entry_is_kept_and_named(records, school, ana, signed_in, run, pcs):
    record(records, school.sam, Later.KIND, ana.id, {"until": "2030-01-01"}, trainee=ana.id)
    pcs.merge(other := pcs.new(), records)
    for each in (records, other):
        assert "from a newer Dealer Trainer (licence-recorded)" in audit_log(each)[0].words
        assert Ledger(each).is_whole()
    assert [run(command).exit_code for command in ("check", "report", "certificates")] == [0] * 3


def test_an_answer_in_an_unknown_drill_gives_a_plain_message(records, ana):
    practise(records, ana, [False])
    with raw_database(records.folder) as db:
        db.execute("UPDATE answers SET drill = 'roulette'")
    [row] = stored(records.folder)
    with pytest.raises(TooNew, match='drill "roulette" needs a newer Dealer Trainer'):
        records.answers.reopen(row["id"], DRILLS)


def test_unknown_exam_settings_give_a_plain_message(records, school, ana):
    record(records, school.sam, Act.BLUEPRINT_SAVED, Ledger(records).site, {"kind": "oral"})
    with pytest.raises(Refused, match="exam settings need a newer Dealer Trainer"):
        school.start(ana)


def test_a_pc_stops_syncing_with_a_newer_one_and_loses_nothing(
    records, ana, pcs, tmp_path, monkeypatch
):
    sync(place := tmp_path / "share", records, newer := pcs.new())
    newer.trainees.add("Bo")
    with monkeypatch.context() as patch:
        patch.setattr(shared_folder, "FORMAT", shared_folder.FORMAT + 1)
        sync(place, newer)
        records.trainees.add("Cy")
        patch.undo()
        with pytest.raises(Refused, match="newer Dealer Trainer"):
            sync(place, records)
        patch.setattr(shared_folder, "FORMAT", shared_folder.FORMAT + 1)
        sync(place, newer, records)
    for each in (records, newer):
        assert [one.name for one in each.trainees.all()] == ["Ana", "Bo", "Cy"]


def test_a_room_file_with_new_keys_asks_for_an_update(records, ana, tmp_path):
    sync(place := tmp_path / "share", records)
    [file] = place.glob("room-*.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"format": 99, "region": "north"}))
    with pytest.raises(Refused, match="newer Dealer Trainer"):
        sync(place, records)
