"""Runs a function in a process of its own, which is ended if it needs too much time or memory."""

import multiprocessing
import os
import time
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

import psutil

_Result = TypeVar("_Result")
_CHECK_EVERY_SECONDS = 0.005


class OverLimit(Exception):
    """The function needed more time or memory than it was allowed."""


class ChildFailed(Exception):
    """The function raised an exception, or its process crashed."""


def run_within_limits(work: Callable[[], _Result], seconds: float, memory: int) -> _Result:
    """`work` and its result must be picklable. `memory` is in bytes."""
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    child = context.Process(target=_send_result, args=(work, sender), daemon=True)
    with receiver:
        with sender:
            child.start()
        try:
            deadline = time.monotonic() + seconds
            while not receiver.poll(_CHECK_EVERY_SECONDS):
                if time.monotonic() > deadline or _memory_of(child.pid) > memory:
                    raise OverLimit
            result: _Result = receiver.recv()
        except (EOFError, OSError):
            raise ChildFailed from None
        finally:
            child.kill()
            child.join()
    return result


def _memory_of(pid: int | None) -> int:
    with suppress(psutil.Error):
        return int(psutil.Process(pid).memory_info().rss)
    return 0


def _send_result(work: Callable[[], object], sender: "Connection[object, object]") -> None:
    # The caller explains a failure in its own words, so a traceback would only confuse.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    sender.send(work())
