"""A candidate's PC. It joins the open class exam and takes it, printing what it does."""

import sys
import time
from contextlib import suppress
from pathlib import Path
from threading import Thread

from drills.registry import DRILLS
from tests.school import give
from trainer.base.errors import Refused
from trainer.exams.adaptive_sitting import open_sitting
from trainer.exams.class_exams import open_class_exams
from trainer.records import Records
from trainer.sync.seat import Seat


def keep_in_touch(folder, seat):
    with Records(folder) as records:
        while True:
            is_last = seat.status.is_finished
            with suppress(Refused):
                seat.keep_in_touch(records)
                if is_last:
                    return
            time.sleep(0.7)


def main(folder, name, wrong):
    """It answers five questions, and then waits for a line on its input."""
    records = Records(folder)
    seat = Seat(records, open_class_exams(records)[0], records.trainees.named(name).id)
    print(seat.request.code, flush=True)
    (link := Thread(target=keep_in_touch, args=[folder, seat], daemon=True)).start()
    while not seat.news.is_admitted:
        time.sleep(0.1)
    if approved := seat.prepare(records, DRILLS):
        approved.begin(records)
    sitting = open_sitting(records, seat.request.sitting, DRILLS, seat.signer)
    while not sitting.is_finished:
        if position := sitting.position:
            give(sitting, is_right=position > wrong)
        else:
            (sitting.begin_part if sitting.is_between_parts else sitting.hand_in)()
            sitting.save()
        seat.follow(sitting)
        if position == 5:
            sys.stdin.readline()
    print("finished", flush=True)
    link.join()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
