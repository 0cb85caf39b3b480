import sys
import unicodedata

import pytest

from tests.school import PASSWORD
from tests.support import raw_database
from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_name, match_key
from trainer.roster import changes
from trainer.site.houses import unused_name
from trainer.site.supervisors import add_supervisor
from trainer.sync.findings import FindingKind, findings

INVISIBLE = "\u200b\u200c\u200d\u202e\u2066\xad\ufeff\ufe0f\u034f\u3164\U000e0041"


@pytest.mark.parametrize("mark", INVISIBLE, ids=ascii)
def test_an_invisible_character_makes_no_second_of_anything(school, records, mark):
    sam = school.sam
    ana = changes.add(records, sam, "Ana", "70", "Spring")
    assert records.trainees.find_or_add(f"A{mark}na{mark}") == ana
    for attempt in (
        lambda: changes.add(records, sam, f"{mark}Ana"),
        lambda: changes.add(records, sam, "Bo", f"7{mark}0"),
        lambda: add_supervisor(records, sam, f"S{mark}am", PASSWORD),
        lambda: unused_name(records, f"Tri{mark}Lux"),
    ):
        with pytest.raises(Refused, match="already"):
            attempt()
    bo = changes.add(records, sam, f"B{mark}o", mark, f"Spr{mark}ing")
    assert (bo.name, bo.staff_id, bo.group) == ("Bo", None, "Spring")
    with pytest.raises(Malformed, match="Type a name"):
        clean_name(f"{mark} {mark}")


def test_every_format_character_with_no_glyph_is_ignored():
    # Unicode's prepended number signs and its Egyptian layout controls are drawn.
    drawn = {*range(0x600, 0x606), 0x6DD, 0x70F, 0x890, 0x891, 0x8E2, 0x110BD, 0x110CD}
    drawn |= set(range(0x13430, 0x13440))
    codes = (each for each in range(sys.maxunicode) if unicodedata.category(chr(each)) == "Cf")
    assert {each for each in codes if match_key(f"A{chr(each)}na") != "ana"} <= drawn


@pytest.mark.parametrize("name", ["علی\u200cمحمد", "ශ්\u200dරී", "葛\U000e0100城"])
def test_a_character_that_shapes_a_letter_is_kept_but_need_not_be_typed(records, name):
    added = records.trainees.add(name)
    plain = "".join(each for each in name if each not in "\u200c\u200d\U000e0100")
    assert (added.name, records.trainees.find(plain)) == (name, added)


def test_two_names_that_the_first_release_told_apart_stay_reachable(records, ana):
    other = records.trainees.add("Other")
    with raw_database(records.folder) as db:
        db.execute("UPDATE trainee_details SET name = 'Ana\u200b' WHERE name = 'Other'")
    assert [records.trainees.named(each).id for each in ("ana", "Ana\u200b")] == [ana.id, other.id]
    assert [each.kind for each in findings(records)] == [FindingKind.DOUBLE]
