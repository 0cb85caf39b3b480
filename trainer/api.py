"""The public Python interface, with `drills.api`. Values are as in the commands' JSON."""

import os
from collections.abc import Mapping
from typing import Any

from trainer.base.errors import Refused
from trainer.engine import audit
from trainer.engine.notation import read_table, write_line
from trainer.houses.catalogue import find_house

__all__ = ["Refused", "report", "settle"]


def settle(table: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The lines of a finished table. Raises `Refused` if it is unreadable or against the rules."""
    parsed = read_table(table, find_house)
    return [write_line(parsed, line) for line in audit.settle(parsed)]


def report(
    *,
    data: str | os.PathLike[str] | None = None,
    trainee: str | None = None,
    supervisor: str | None = None,
    password: str | None = None,
) -> dict[str, Any]:
    """What `dealer-trainer report --json` prints. Once a site is set up, a supervisor signs in."""
    from trainer.base.data_folder import data_folder
    from trainer.records import records_if_any
    from trainer.reports.notation import write_report
    from trainer.site.access import require_supervisor
    from trainer.site.roles import Right

    with records_if_any(data_folder(data)) as records:
        if records:
            require_supervisor(records, supervisor, password, right=Right.READ)
        return write_report(records, trainee)
