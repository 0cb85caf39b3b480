import json
import subprocess
import sys
import time
from random import Random

from tests.school import School
from tests.support import stored
from tests.sweeps import sweep_size
from trainer.exams.attempts import find_attempt
from trainer.exams.chain import broken_seal, given_answers


def test_a_process_killed_at_random_moments_loses_no_acknowledged_answer(
    records, school, ana, folder
):
    sitting, chance, acknowledged = school.start(ana).id, Random(3), set()
    kills = sweep_size(50)
    for kill in range(kills):
        command = [
            sys.executable,
            "-m",
            "tests.exams.sit_until_killed",
            folder,
            sitting,
            str(1 + kill * 10_000),
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout.readline() == "ready\n"
            # Most die among the answers, and some while they resume.
            said = process.stdout.readline() if kill % 5 else ""
            time.sleep(chance.randrange(20_000) / 1e6)
            process.kill()
            acknowledged |= {
                f"{amount}.00" for amount in (said + process.stdout.read()).split("\n")[:-1]
            }
        kept = [json.loads(row["entry"])["amount"] for row in stored(folder, "answer_details")]
        assert acknowledged <= set(kept)
        assert len(set(kept)) == len(kept)
    assert len(acknowledged) >= kills * 4 // 5
    assert broken_seal(records, sitting) is None


def test_an_adaptive_exam_killed_at_random_moments_ends_as_if_it_had_not_been(records, ana, folder):
    school, chance, acknowledged = School(records, is_adaptive=True), Random(4), []
    sitting, kills = school.start(ana).id, 0
    command = [sys.executable, "-m", "tests.exams.take_until_killed", folder, sitting]
    while not find_attempt(records, sitting).result:
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout.readline() == "ready\n"
            lines = chance.randrange(800 // sweep_size(50)) if kills % 4 else 0
            said = "".join(process.stdout.readline() for _ in range(min(lines, 30)))
            time.sleep(chance.randrange(10_000) / 1e6)
            process.kill()
            acknowledged += map(int, (said + process.stdout.read()).split("\n")[:-1])
        kills += 1
        assert set(acknowledged) <= given_answers(records, sitting).keys()
    assert kills >= 3
    assert len(set(acknowledged)) == len(acknowledged)
    attempt = find_attempt(records, sitting)
    assert (attempt.outcome, attempt.result.overall[1:3]) == ("Passed", (140, 145))
    assert broken_seal(records, sitting) is None
