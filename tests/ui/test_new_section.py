"""A made-up section is declared and registered, and must then appear everywhere."""

from dataclasses import make_dataclass, replace
from fractions import Fraction
from typing import NamedTuple
from unittest.mock import patch

import pytest

from drills.registry import DRILLS
from tests.ui.pdf.reading import pdf_pages
from trainer.base.errors import Malformed
from trainer.engine.house import House, Rounding
from trainer.houses import kinds, notation
from trainer.houses.catalogue import built_in_houses, find_house
from trainer.houses.declarations import (
    OTHER_SETTINGS,
    Clash,
    EditorPage,
    FixedRule,
    Offer,
    Query,
    Section,
    Setting,
    Topic,
    choice,
    flag,
    replies_for,
)
from trainer.houses.differences import differences
from trainer.houses.questionnaire import recalled_house
from trainer.houses.rulebook import rulebook
from trainer.houses.settings import BY_KEY, SECTIONS, register
from trainer.houses.toml_files import write_house_file
from trainer.i18n.messages import Message
from trainer.records.house_versions import code_of, version_of
from ui.house_editor.confirm_screen import ConfirmHouseScreen
from ui.house_editor.screen import HouseEditorScreen
from ui.pdf.rule_card import write_rule_card


class RainbowRules(NamedTuple):
    pays: Fraction
    rings_bell: bool


def bell_needs_a_hole_card(values):
    if values.get("rainbow.rings_bell") and not values.get("dealer.hole_card"):
        yield Clash("rainbow.rings_bell", "the bell needs a hole card", "dealer.hole_card")


PAYS = Setting(
    "rainbow.pays",
    Message("Four suits pay"),
    kinds.ODDS,
    lambda house: f"Four suits pay {house.rainbow.pays} to 1.",
    example=lambda house: f"A rainbow on 10 wins {10 * house.rainbow.pays}.",
    usual="4:1",
    changes_payout=True,
    caution=Message("Check the felt for rainbows."),
)
BELL = flag(
    "rainbow.rings_bell",
    Message("Bell"),
    yes=Message("Ring the bell."),
    no=Message("Ring no bell."),
    example=lambda house: "Listen.",
    default=False,
)
RAINBOW = Section(
    name="rainbow",
    build=RainbowRules,
    page=EditorPage.BONUSES,
    offer=Offer(Message("A rainbow bonus"), absent=Message("Four suits earn nothing.")),
    settings=(PAYS, BELL),
    rule_sheet={Topic.HANDS: (FixedRule(Message("There are four suits.")), OTHER_SETTINGS)},
    queries=(
        Query(
            "rainbow",
            Message("Four suits paid…"),
            replies_for("rainbow.pays", ("Six", Message("Six"), "6:1")),
        ),
    ),
    clashes=bell_needs_a_hole_card,
)


@pytest.fixture
def rainbow():
    """Registers the section, and gives `House` its field as the engine would."""
    fields = [("rainbow", RainbowRules | None, None)]
    later_house = make_dataclass("House", fields, bases=(House,), frozen=True)
    with (
        patch.object(notation, "House", later_house),
        patch.dict(SECTIONS),
        patch.dict(BY_KEY),
    ):
        register(RAINBOW)
        built_in_houses.cache_clear()
        yield trilux(rainbow={"pays": "5:1"}, to_confirm=["rainbow"])
    built_in_houses.cache_clear()


def trilux(**changes):
    return find_house({"extends": "trilux", **changes})


def test_it_is_read_and_written_and_changes_no_other_house(rainbow, tmp_path):
    assert rainbow.rainbow == (5, False)
    assert notation.write_house(rainbow)["rainbow"] == {"pays": "5:1"}
    write_house_file(file := tmp_path / "house.toml", rainbow)
    assert find_house(str(file)) == rainbow
    assert code_of(version_of(find_house("trilux"))) == "9aa2c4f2"


def test_its_own_clashes_and_its_odds_are_checked(rainbow):
    with pytest.raises(Malformed, match="rings_bell: the bell needs a hole card"):
        trilux(rainbow={"pays": "5:1", "rings_bell": True})
    with pytest.raises(Malformed, match="no amount may be more than"):
        trilux(rainbow={"pays": "999999:1"}, limits=[[5, 1_000_000]])


def test_it_is_on_the_rule_sheet_and_the_card(rainbow, qapp, tmp_path):
    ringing = replace(rainbow, rainbow=rainbow.rainbow._replace(rings_bell=True))
    assert rulebook(rainbow)[Topic.HANDS][-1].text == "Four suits pay 5 to 1."
    assert rulebook(ringing)[Topic.HANDS][-3:] == [
        ("There are four suits.", False),
        ("Four suits pay 5 to 1.", True),
        ("Ring the bell.", True),
    ]
    assert rulebook(trilux())[Topic.HANDS][-1].text == "Four suits earn nothing."
    write_rule_card(tmp_path / "card.pdf", rainbow)
    assert "Four suits pay 5 to 1." in pdf_pages(tmp_path / "card.pdf")[0]


def test_it_is_in_the_questionnaire_and_the_differences(rainbow):
    last = recalled_house(trilux(), {"rainbow": "Six"})
    assert differences(last, trilux()) == [
        (
            "rainbow",
            "A rainbow bonus",
            "Four suits pay 6 to 1.",
            "Four suits earn nothing.",
        )
    ]
    assert [each.key for each in differences(last, rainbow)] == ["rainbow.pays"]


def test_it_is_on_its_page_of_the_editor_with_its_example(rainbow, user):
    screen, saved = HouseEditorScreen("Edit", trilux(), lambda *_: "", for_exams=False), []
    screen.saved.connect(lambda house, _: saved.append(house.rainbow))
    user.app.navigator.push(screen)
    screen.tabs.setCurrentIndex(list(EditorPage).index(EditorPage.BONUSES))
    user.settle()
    user.click("A rainbow bonus: Offered at our tables")
    assert user.reads("A rainbow on 10 wins 40.")
    user.click("Save")
    assert saved == [(4, False)]


def test_it_is_on_the_confirmation_screen(rainbow, user):
    user.app.navigator.push(ConfirmHouseScreen(rainbow, DRILLS, rainbow.to_confirm))
    user.settle()
    assert list(user.screen.form.cards) == ["rainbow", "rainbow.pays", "rainbow.rings_bell"]
    assert user.reads("Check the felt for rainbows.")


@pytest.mark.parametrize("part", ["page", "rule_sheet", "queries"])
def test_a_section_cannot_be_declared_without_a_part(part):
    with pytest.raises(TypeError, match=part):
        Section(**{name: value for name, value in vars(RAINBOW).items() if name != part})


def test_a_setting_cannot_be_declared_without_a_part():
    with pytest.raises(TypeError, match="example"):
        flag("rainbow.loud", "Loud", yes=Message("Yes."), no=Message("No."))
    with pytest.raises(ValueError, match="a sentence for every option"):
        choice("rainbow.rounding", "Rounding", {Rounding.UP: "Up."}, example=None)
    with pytest.raises(ValueError, match="needs OTHER_SETTINGS"):
        replace(RAINBOW, rule_sheet={Topic.HANDS: ("rainbow.pays",)})
    with pytest.raises(ValueError, match="needs a usual value"):
        replace(RAINBOW, settings=(PAYS._replace(usual=None),))
    with pytest.raises(ValueError, match="does not belong"):
        replace(RAINBOW, name="drizzle")
