"""Resumes an adaptive exam and takes it, printing each position once its answer is saved."""

import sys
from pathlib import Path

from drills.registry import DRILLS
from tests.school import PASSWORD, give
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.invigilation import resume_exam
from trainer.records import Records
from trainer.site.supervisors import sign_in

WRONG = (3, 20, 41, 66, 70)

if __name__ == "__main__":
    records, id_ = Records(Path(sys.argv[1])), sys.argv[2]
    signer = sign_in(records, "Sam", PASSWORD).signer
    print("ready", flush=True)
    resume_exam(records, signer, DRILLS, id_)
    sitting = open_sitting(records, id_, DRILLS, signer)
    sitting.start_clock()
    while not sitting.is_finished:
        if position := sitting.position:
            give(sitting, is_right=position not in WRONG)
            print(position, flush=True)
        else:
            (sitting.begin_part if sitting.is_between_parts else sitting.hand_in)()
            sitting.save()
