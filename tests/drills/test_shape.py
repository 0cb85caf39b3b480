"""Every drill is a package of the same four modules, and is in the registry."""

from importlib import import_module
from pkgutil import iter_modules

import pytest

import drills
from drills.registry import DRILLS

NOT_DRILLS = {"api", "registry", "course", "common", "staging", "shoe"}
PACKAGES = sorted({module.name for module in iter_modules(drills.__path__)} - NOT_DRILLS)


def test_every_package_is_registered_under_its_own_name():
    assert sorted(name.replace("-", "_") for name in DRILLS) == PACKAGES


@pytest.mark.parametrize("package", PACKAGES)
def test_each_part_of_a_drill_is_in_its_usual_module(package):
    drill = import_module(f"drills.{package}").DRILL
    answers, skills, mistakes, lessons = (
        import_module(f"drills.{package}.{part}")
        for part in ("answers", "skills", "mistakes", "lessons")
    )
    assert DRILLS[drill.name] is drill
    assert {each.__module__ for each in (drill.frame, drill.key, drill.explain)} == {
        answers.__name__
    }
    assert drill.slips.__module__ == mistakes.__name__
    assert drill.skills is skills.SKILLS
    if not drill.is_only_in_a_shoe:
        assert drill.lessons is lessons.LESSONS
        assert set(drill.lessons) == {skill.name for skill in drill.skills}
