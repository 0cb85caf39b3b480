"""Resumes an exam and answers it for ever, printing each answer once it is acknowledged."""

import itertools
import sys
from pathlib import Path

from drills.registry import DRILLS
from tests.school import PASSWORD
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.invigilation import resume_exam
from trainer.questions.model import Answer, Call
from trainer.records import Records
from trainer.site.supervisors import sign_in

if __name__ == "__main__":
    folder, id_, first = sys.argv[1:]
    records = Records(Path(folder))
    session = sign_in(records, "Sam", PASSWORD)
    print("ready", flush=True)
    resume_exam(records, session.signer, DRILLS, id_)
    sitting = open_sitting(records, id_, DRILLS, session.signer)
    sitting.start_clock()
    for amount in itertools.count(int(first)):
        if sitting.position is None:
            sitting.change_last()
        sitting.submit(Answer(Call.PAY, 100 * amount))
        sitting.save()
        print(amount, flush=True)
