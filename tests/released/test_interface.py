"""Programs that were written against the release keep working."""

import csv
import inspect
import json
import pkgutil

import click
import openpyxl
import psycopg
import pytest

import drills.api
import trainer.api
from drills.registry import DRILLS
from tests.released.files import PASSWORD, read_json, read_json_lines
from tests.released.matching import assert_matches
from trainer.questions.model import Call
from ui.cli import cli

RELEASED = read_json("interface.json")
ANA = ["--trainee", "1001"]


def printed_for(*arguments):
    printed = read_json_lines("printed/data.jsonl")
    return next(each["json"] for each in printed if each["arguments"] == list(arguments))


@pytest.mark.parametrize("name", RELEASED["commands"])
def test_a_command_keeps_its_options(name, run):
    command = cli
    for word in name.split():
        command = command.get_command(click.Context(command), word)
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    now = {flag: each for each in command.params for flag in each.opts}
    now |= {f"argument {number}": each for number, each in enumerate(arguments, 1)}
    for key, then in RELEASED["commands"][name].items():
        option = now[key]
        assert set(then["names"]) <= set(option.opts)
        assert then["takes_value"] != getattr(option, "is_flag", False)
        if isinstance(option.type, click.Choice):
            assert then["choices"]
            assert set(then["choices"]) <= set(option.type.choices)
        if then["default"] is not None:
            assert option.default == then["default"]
    was_required = [
        now[key] for key, then in RELEASED["commands"][name].items() if then["required"]
    ]
    assert [each for each in command.params if each.required and each not in was_required] == []
    assert run(*name.split(), "-h") == run(*name.split(), "--help")


def test_commands_that_need_no_records_print_the_same(assert_prints):
    """Among them are `verify` through exported keys, the house file, and wrong calls."""
    assert_prints("no-records")


@pytest.mark.parametrize("name", RELEASED["api"])
def test_a_python_function_keeps_its_parameters(name):
    signature = inspect.signature(pkgutil.resolve_name(name))
    everything = {parameter: None for parameter, _, _ in RELEASED["api"][name]}
    required = {parameter: None for parameter, _, needed in RELEASED["api"][name] if needed}
    by_position = [each for each, kind, _ in RELEASED["api"][name] if kind != "KEYWORD_ONLY"]
    signature.bind(**everything)
    signature.bind(**required)
    assert list(signature.bind_partial(*by_position).arguments) == by_position


def test_the_python_functions_give_what_the_commands_printed(old_pc):
    report = trainer.api.report(data=old_pc, trainee="1001", supervisor="Sam", password=PASSWORD)
    assert_matches([report], printed_for("report", *ANA, "--json"))
    with pytest.raises(trainer.api.Refused) as refusal:
        trainer.api.report(data=old_pc)
    assert refusal.value.sentence
    settled = printed_for("settle", "tables.jsonl", "--json")
    for table, then in zip(read_json_lines("tables.jsonl"), settled, strict=True):
        if "lines" in then and table["house"] != "site":
            assert_matches(trainer.api.settle(table), then["lines"])


@pytest.mark.parametrize("drill", RELEASED["questions"])
def test_a_question_keeps_its_keys(drill, run):
    then = RELEASED["questions"][drill]
    asked = drills.api.questions(house="trilux", drill=drill, count=30, seed=1)
    printed = run("questions", "--drill", drill, "--count", 3, "--seed", 1, "--json")
    assert [json.loads(line) for line in printed.splitlines()] == asked[:3]
    for question in asked:
        assert set(then["keys"]) <= set(question)
        assert set(then["ask"]) <= set(question["ask"])
        assert set(then["table"]) <= set(question["table"])
        assert question["drill"] == drill
        assert question["answer"]["call"] in question["calls"]
    assert set(then["calls"]) <= {call for question in asked for call in question["calls"]}


def test_with_no_site_the_exam_has_60_questions(run):
    assert len(run("questions", "--exam", "--seed", 1, "--json").splitlines()) == 60


def test_calls_skills_and_mistakes_keep_their_codes():
    codes = RELEASED["codes"]
    assert set(codes["calls"]) <= set(Call)
    for drill, skills in codes["skills"].items():
        assert set(skills) <= {skill.name for skill in DRILLS[drill].skills}
    assert set(codes["mistakes"]) <= {
        mistake.code for drill in DRILLS.values() for mistake in drill.mistakes
    }


def csv_rows(file, delimiter=","):
    return list(csv.reader(file.read_text("utf-8").splitlines(), delimiter=delimiter))


def headings(file):
    if file.suffix == ".csv":
        return {"": csv_rows(file, ";" if "comma" in file.name else ",")[0]}
    return {
        sheet.title: [cell.value for cell in sheet[1]] for sheet in openpyxl.load_workbook(file)
    }


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("class.csv", []),
        ("class-decimal-comma.csv", ["--decimal-comma"]),
        ("class.xlsx", []),
        ("trainee.csv", ANA),
        ("trainee.xlsx", ANA),
    ],
)
def test_an_export_keeps_its_headings_in_order(name, options, old_pc, run, released):
    run("report", "--output", name, *options)
    now, then = headings(released / name), headings(released / "exports" / name)
    assert {sheet: now[sheet][: len(row)] for sheet, row in then.items()} == then


def test_the_export_of_every_answer_keeps_its_columns_and_values(old_pc, run, released):
    run("report", "--answers", "--output", "answers.csv")
    then = csv_rows(released / "exports" / "answers.csv")
    now = [row[: len(then[0])] for row in csv_rows(released / "answers.csv")]
    # The release gave away the keys of Eva's unfinished exam, so only those rows may differ.
    name, mode = then[0].index("Name"), then[0].index("Mode")
    changed = {(old[name], old[mode]) for new, old in zip(now, then, strict=True) if new != old}
    assert changed <= {("Eva Novak", "exam")}


def test_the_postgresql_views_keep_their_columns(old_pc, run, server):
    run("sync", address := server.new_database())
    with psycopg.connect(address) as connection:
        for view, then in RELEASED["views"].items():
            now = connection.execute(
                "SELECT column_name, data_type FROM information_schema.columns WHERE"
                " (table_schema, table_name) = ('dealer_trainer', %s) ORDER BY ordinal_position",
                [view],
            ).fetchall()
            assert [list(column) for column in now[: len(then)]] == then
