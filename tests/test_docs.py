import json
import re
from pathlib import Path

import pytest

from scripts.settings_table import settings_table
from trainer.api import settle
from trainer.houses.catalogue import find_house
from ui.cli import cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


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


def test_the_examples_work(tmp_path, capsys):
    table, printed = examples("commands.md", "json")[:2]
    assert json.loads(printed.splitlines()[0])["lines"][0] in settle(json.loads(table))
    exec(examples("commands.md", "python")[0], {})
    assert capsys.readouterr().out.startswith("52.50\n")
    (tmp_path / "house.toml").write_text(examples("rules.md", "toml")[0])
    assert find_house(str(tmp_path / "house.toml")).three_sevens is None


@pytest.mark.parametrize("file", PAGES, ids=lambda file: file.name)
def test_links_lead_somewhere(file):
    links = re.findall(r"\]\(([^)#:]+)[)#]", file.read_text(encoding="utf-8"))
    assert [link for link in links if not (file.parent / link).exists()] == []
