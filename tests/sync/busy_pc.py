"""A PC that answers and syncs until it is killed, printing a dot for each answer saved."""

import sys
import time
from pathlib import Path

from tests.support import SteppedClock, practise
from trainer.base.errors import Unreachable
from trainer.records import Records
from trainer.sync.exchange import Sync

if __name__ == "__main__":
    with Records(Path(sys.argv[1]), SteppedClock()) as records:
        trainee = records.trainees.find_or_add(records.folder.name)
        while True:
            practise(records, trainee, [True])
            print(".", end="", flush=True)
            try:
                Sync(records, sys.argv[2]).run(may_create=True)
            except Unreachable:
                time.sleep(0.3)
