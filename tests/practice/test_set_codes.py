from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from drills.registry import DRILLS
from tests.sweeps import sweep_of
from trainer.base.errors import Malformed, Refused
from trainer.houses.catalogue import built_in_houses, find_house
from trainer.practice.set_codes import ALPHABET, COUNTS, command_for, make_set, read_code
from trainer.questions.sets import MIXED, offered_drills

TRILUX = find_house("trilux")
OWN_RULES = replace(TRILUX, decks=4)


def made(house=TRILUX, drill="payout", count=20, drills=DRILLS):
    return make_set(drills, [], house, drill, count, Random(count))


def facts(coded):
    questions = coded.questions
    return coded.code, questions.house, questions.drill, questions.seed, coded.length


@pytest.mark.parametrize("house", built_in_houses().values(), ids=built_in_houses())
def test_a_code_alone_gives_back_its_set(house):
    for drill in (MIXED, *(each.name for each in offered_drills(DRILLS, house))):
        for count in sweep_of(COUNTS, len(drill)):
            coded = made(house, drill, count)
            assert facts(read_code(DRILLS, [], coded.code)) == facts(coded)


def test_case_spaces_and_dashes_are_ignored():
    code = made().code
    for typed in (code.lower(), code.replace(" ", ""), code.replace(" ", "–"), " ".join(code)):
        assert read_code(DRILLS, [], typed).code == code


def test_every_wrong_character_and_every_swap_is_caught():
    code = made().code.replace(" ", "")
    slips = {code[:at] + letter + code[at + 1 :] for at in range(8) for letter in ALPHABET}
    for one, other in combinations(range(8), 2):
        letters = list(code)
        letters[one], letters[other] = letters[other], letters[one]
        slips.add("".join(letters))
    for slip in slips - {code}:
        with pytest.raises(Malformed, match="not valid"):
            read_code(DRILLS, [], slip)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("", "A code has 8 characters, but you typed 0 characters"),
        ("2346 789", "A code has 8 characters, but you typed 7 characters"),
        ("2346 789O", "Codes never contain"),
    ],
)
def test_what_cannot_be_a_code_is_explained(typed, words):
    with pytest.raises(Malformed, match=words):
        read_code(DRILLS, [], typed)


def test_other_rules_under_the_same_name_are_refused():
    code = made(OWN_RULES).code
    assert read_code(DRILLS, [TRILUX, OWN_RULES], code).questions.house == OWN_RULES
    with pytest.raises(Refused, match="does not have the rules"):
        read_code(DRILLS, [TRILUX], code)


def test_a_code_outlives_new_and_reordered_drills():
    coded = made(drills={"payout": DRILLS["payout"]})
    assert facts(read_code(dict(reversed(DRILLS.items())), [], coded.code)) == facts(coded)


def test_a_drill_with_other_skills_is_refused():
    older = {"payout": DRILLS["payout"]._replace(skills=DRILLS["payout"].skills[1:])}
    with pytest.raises(Refused, match="same version"):
        read_code(older, [], made().code)


def test_the_command_names_rules_that_are_not_built_in():
    assert "--house site " in command_for(made(OWN_RULES), {"site": OWN_RULES})
    assert "--house HOUSE.toml " in command_for(made(OWN_RULES), {})
