import json

import pytest

from trainer import api

TABLE = {
    "house": "three-sevens",
    "limits": [10, 1000],
    "dealer": "TS 8H",
    "boxes": [
        {
            "box": 3,
            "hands": [{"cards": "8S 3H KD", "doubled": True}, {"cards": "8D 9C"}],
            "bets": [{"amount": 50}, {"amount": "15.00"}],
        }
    ],
}
LINE = json.dumps(TABLE)
NETS = ["100.00", "-50.00", "30.00", "-15.00"]


def results(outcome):
    printed = [json.loads(line) for line in outcome.stdout.splitlines()]
    return [each.get("error") or [line["net"] for line in each["lines"]] for each in printed]


def test_a_table_is_settled_with_reasons(run):
    first = {
        "box": 3,
        "position": 1,
        "wager": "hand",
        "hand": 1,
        "stake": "100.00",
        "net": "100.00",
    }
    outcome = run("settle", "-", "--json", input=LINE)
    assert json.loads(outcome.stdout)["lines"][0] == {
        **first,
        "why": "The player's 21 beats the dealer's 18.",
    }
    assert json.loads(outcome.stdout)["lines"] == api.settle(TABLE)
    assert (
        "Pay €100  The player's 21 beats the dealer's 18" in run("settle", "-", input=LINE).stdout
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [f"{LINE}\r\n\r\n{LINE}", json.dumps([TABLE] * 2, indent=2), json.dumps(TABLE, indent=1) * 2],
    ids=["lines", "list", "in-a-row"],
)
def test_files_as_people_save_them(run, tmp_path, text, encoding):
    (tmp_path / "t.json").write_bytes(text.encode(encoding))
    outcome = run("settle", tmp_path / "t.json", "--json")
    assert (outcome.exit_code, results(outcome)) == (0, [NETS, NETS])


def test_one_bad_table_spoils_only_itself(run):
    lines = [LINE, LINE.replace("3H", "4H"), LINE[:40], "[" * 99, LINE]
    outcome = run("settle", "-", "--json", input="\n".join(lines))
    good, illegal, broken, deep, last = results(outcome)
    assert (outcome.exit_code, good, last) == (1, NETS, NETS)
    assert (
        illegal
        == "Box 3: A player may double only on a total of 9, 10 or 11. The total of 8 4 is 12."
    )
    assert "line 3" in broken
    assert "nested" in deep


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", ["no table"]),
        (json.dumps(TABLE, indent=1).replace('"box": 3,', '"box": 3'), ["line 11", "JSON"]),
        (LINE.replace("three-sevens", "three-seven"), ['"three-seven"', '"three-sevens"']),
        (LINE.replace("8D", "8X"), ["Box 3", "Hand 2", '"8X"']),
        (LINE.replace("doubled", "doubeld"), ["Box 3", '"doubeld"', '"doubled"']),
        (LINE.replace('"box": 3', '"box": 3, "box": 4'), ['"box"', "twice"]),
        (LINE.replace("50", "9" * 5000), ["too long"]),
        (LINE.replace("50", "NaN"), ["Position 1", "amount"]),
        ("[" * 100_000, ["nested", "32"]),
        (" " * (16 * 2**20 + 1), ["16 MiB"]),
        ("{}\n" * 50_001, ["50,000 tables"]),
    ],
    ids=range(11),
)
def test_bad_input_gets_one_sentence_with_the_place_and_the_cause(run, text, words):
    outcome = run("settle", "-", input=text)
    [sentence] = outcome.stderr.splitlines()
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert [word for word in words if word not in sentence] == []


def test_a_missing_file_is_named(run, tmp_path):
    outcome = run("settle", tmp_path / "absent.json")
    assert outcome.exit_code == 1
    assert "absent.json" in outcome.stderr
