import fnmatch
import json
import re
from pathlib import Path

import pytest

from drills.registry import DRILLS
from scripts.settings_table import settings_table
from trainer.api import settle
from trainer.houses.catalogue import find_house
from trainer.houses.settings import BY_KEY
from trainer.questions.model import skills_by_name
from ui.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def page(name):
    return (ROOT / "docs" / "reference" / name).read_text(encoding="utf-8")


def examples(name, language):
    return re.findall(rf"```{language}\n(.*?)```", page(name), re.DOTALL)


def commands(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands(command, f"{name} ")
        else:
            yield prefix + name, command


def test_every_command_and_option_is_documented():
    text = page("commands.md")
    for name, command in commands(cli):
        assert f"`{name}" in text
        flags = [flag for option in command.params for flag in option.opts if flag.startswith("--")]
        assert [flag for flag in flags if flag not in text] == []


def test_the_table_of_settings_is_current():
    assert settings_table() in page("rules.md")


def test_every_rule_of_play_is_mapped_to_skills_and_every_skill_to_a_rule():
    rows = [line.split("|")[2:4] for line in page("skills.md").splitlines() if line[:2] == "| "]
    named = [[re.findall("`(.+?)`", cell) for cell in row] for row in rows]
    only_names, lists = {"name", "currency"}, {"bonuses", "side_bets"}
    trained = {key for settings, skills in named if skills for key in settings}
    assert trained == {*BY_KEY, *lists} - only_names - {"decks"}
    assert "`decks`" in page("skills.md")
    patterns, skills = {name for _, skills in named for name in skills}, skills_by_name(DRILLS)
    matched = [fnmatch.filter(skills, pattern) for pattern in patterns]
    assert all(matched)
    assert {name for names in matched for name in names} == set(skills)


def test_the_examples_work(tmp_path, capsys):
    table, printed = examples("commands.md", "json")[:2]
    assert json.loads(printed.splitlines()[0])["lines"][0] in settle(json.loads(table))
    exec(examples("commands.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("52.50\n")
    (tmp_path / "house.toml").write_text(examples("rules.md", "toml")[0])
    assert find_house(str(tmp_path / "house.toml")).bonuses == ()


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_lead_somewhere(file):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", file.read_text(encoding="utf-8")):
        target = file.parent / path if path else file
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), anchor


def anchors_in(file):
    headings = re.findall(r"^#+ (.*)", file.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}
