from drills.registry import DRILLS
from trainer.blueprints.blueprint import default_blueprint
from trainer.blueprints.upgrade import with_later_skills

FIRST_SIDE_BET_SKILLS = [
    "side-ace-high",
    "side-ace-low",
    "side-flush",
    "side-king-ace-two",
    "side-king-queen-ten",
    "side-mixed-tens",
    "side-no-hand",
    "side-straight",
    "side-straight-flush",
    "side-three-of-a-kind",
    "side-two-of-a-suit",
]


def exam_on(skills):
    usual = default_blueprint(DRILLS)
    return usual._replace(sections=(usual.sections[0]._replace(skills=tuple(skills)),))


def test_a_first_release_exam_on_side_bets_gains_the_new_kinds():
    [section] = with_later_skills(exam_on(FIRST_SIDE_BET_SKILLS), DRILLS).sections
    assert {"side-flush", "side-pairs-wins", "side-dealer-loses"} <= set(section.skills)
    assert "dealer-22" not in section.skills


def test_an_exam_that_was_narrowed_on_purpose_stays_as_it_is():
    for skills in (FIRST_SIDE_BET_SKILLS[:3], [*FIRST_SIDE_BET_SKILLS, "side-pairs-wins"]):
        assert with_later_skills(exam_on(skills), DRILLS) == exam_on(skills)
