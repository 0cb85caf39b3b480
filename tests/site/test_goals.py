import pytest

from drills.registry import DRILLS
from trainer.houses.catalogue import find_house
from trainer.site.goals import goal_drills


@pytest.mark.parametrize(
    ("house", "lacking"),
    [("trilux", set()), ("three-sevens", {"side-bet"}), ("hole-card", {"side-bet", "follow"})],
)
def test_a_goal_can_name_only_the_drills_that_the_house_offers(house, lacking):
    assert set(DRILLS) - {each.name for each in goal_drills(DRILLS, find_house(house))} == lacking
