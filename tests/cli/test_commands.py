import json
import os
import subprocess
import sys

import pytest

from tests.support import practise
from trainer import api


def test_report_counts_each_trainee(run, records, ana, folder):
    records.trainees.add("Bo", "007")
    practise(records, ana, [True, False, True])
    everyone = [
        {"name": "Ana", "staff_id": None, "answered": 3, "correct": 2, "exams": []},
        {"name": "Bo", "staff_id": "007", "answered": 0, "correct": 0, "exams": []},
    ]
    assert json.loads(run("report", "--json").stdout) == {"trainees": everyone}
    assert api.report(data=folder) == {"trainees": everyone}
    assert run("report").stdout.splitlines()[1].split() == ["Ana", "3", "2", "too", "few", "New"]
    assert run("report", "--trainee", "ana").stdout.startswith("Ana: 2 of 3 correct (too few)")
    [one] = json.loads(run("report", "--trainee", "Ana", "--json").stdout)["trainees"]
    assert [day["day"] for day in one["days"]] == ["2026-03-02"]


def test_data_may_stand_before_or_after_the_command(run, ana, folder, monkeypatch, tmp_path):
    monkeypatch.setenv("DEALER_TRAINER_DATA", str(tmp_path / "other"))
    assert "Ana" not in run("report").stdout
    assert "Ana" in run("--data", folder, "report").stdout
    assert "Ana" in run("report", "--data", folder).stdout


def test_questions_from_a_house_file_carry_their_house(run, tmp_path):
    (tmp_path / "mine.toml").write_text('extends = "trilux"\n[blackjack]\npays = "2:1"\n')
    printed = run(
        "questions", "--house", tmp_path / "mine.toml", "--drill", "payout", "--json"
    ).stdout
    asked = [json.loads(line) for line in printed.splitlines()]
    table = next(each["table"] for each in asked if each["skill"] == "hard-hand")
    assert table["house"]["blackjack"]["pays"] == "2:1"
    assert api.settle(table)


def test_questions_as_text_give_the_answers(run):
    assert run("questions", "--count", 30, "--seed", 1).stdout.count("Correct answer: ") == 30


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["questions", "--house", "monaco"], 1, 'no house "monaco"'),
        (["questions", "--drill", "payouts"], 1, 'Did you mean "payout"?'),
        (
            ["questions", "--house", "hole-card", "--drill", "follow"],
            1,
            'The drill "follow" has no questions under the rules of Hole Card 6:5',
        ),
        (["practice", "--trainee", " "], 1, "Type a name"),
        (["report", "--trainee", "Nobody"], 1, 'no trainee "Nobody"'),
        (["questions", "--count", "0"], 2, "--count"),
        (["shuffle"], 2, "No such command"),
    ],
)
def test_refusals_and_wrong_calls(run, ana, arguments, status, cause):
    outcome = run(*arguments)
    assert (outcome.exit_code, outcome.stdout) == (status, "")
    assert cause in outcome.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_app_points_to_the_other_commands():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    outcome = subprocess.run(
        [sys.executable, "-m", "ui"], env=environment, capture_output=True, text=True
    )
    [sentence] = outcome.stderr.splitlines()
    assert outcome.returncode == 1
    assert "settle" in sentence


def test_commands_with_no_window_leave_qt_alone():
    code = "import sys, ui.cli; ui.cli.cli(['report'], standalone_mode=False)"
    code += "; print('PySide6' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("False\n")
