"""A million answers through each kind of place, beside a plain copy of the database.

It uses the classes of the `reports` benchmark. Set DEALER_TRAINER_BENCHMARKS to keep them.
"""

import shutil
import time
from contextlib import ExitStack
from functools import partial
from statistics import median
from timeit import repeat

from tests.benchmarks._classes import SIZES, class_of, classes_home
from tests.benchmarks._window import scratch_folder
from tests.pcs import sync
from tests.postgres import postgres
from trainer.records import Records
from trainer.records.backup_writer import copy_checked
from trainer.records.folder import DATABASE_NAME


def timed(action):
    started = time.perf_counter()
    result = action()
    return result, time.perf_counter() - started


def through(place, source, scratch):
    with Records(source) as sender, Records(scratch / "new") as receiver:
        sent, sending = timed(lambda: sync(place, sender).rows_sent)
        received, receiving = timed(lambda: sync(place, receiver).arrivals.added.total())
        assert sent == received
        idle = median(repeat(partial(sync, place, receiver), number=1, repeat=25))
    shutil.rmtree(scratch / "new")
    return sent, sent / sending, received / receiving, 1000 * idle


def main():
    with ExitStack() as held:
        home, server = held.enter_context(classes_home()), held.enter_context(postgres())
        for size in SIZES:
            with scratch_folder() as scratch:
                source = class_of(size, home) / DATABASE_NAME
                (copy := scratch / "copy").mkdir()
                _, seconds = timed(partial(copy_checked, source, copy / DATABASE_NAME))
                mebibytes = source.stat().st_size >> 20
                print(
                    f"{size:,} answers; a checked backup of {mebibytes} MiB takes {seconds:.0f} s"
                )
                places = {"folder": scratch / "share", "PostgreSQL": server.new_database()}
                for name, place in places.items():
                    rows, out, back, idle = through(place, copy, scratch)
                    print(
                        f"  {name}: {rows:,} rows, sent at {out:,.0f} and received at {back:,.0f} "
                        f"a second; nothing new in {idle:.1f} ms",
                        flush=True,
                    )
        print(f"{back:.0f}")
