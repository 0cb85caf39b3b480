import json
import subprocess
import sys
import time
from random import Random

from tests.support import stored
from tests.sweeps import sweep_size
from trainer.exams.chain import broken_seal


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
