"""Exports every answer as a row of CSV. Scripts read it, so it is always in English."""

import json
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from trainer.exams.secrecy import live_exams
from trainer.questions.notation import read_answer
from trainer.records import Records
from trainer.records.every_answer import FullAnswer
from trainer.records.store import moment_of
from trainer.reports.scope import Scope
from trainer.reports.sheet import SAMPLE_COLUMN, SheetColumn, Unit, Value
from trainer.reports.spreadsheets import write_csv

_HEADINGS = [
    SheetColumn("local_time", "Local time", Unit.MOMENT),
    SheetColumn("name", "Name"),
    SheetColumn("staff_id", "Staff id"),
    SheetColumn("group", "Group"),
    SheetColumn("mode", "Mode"),
    SheetColumn("house", "House"),
    SheetColumn("currency", "Currency"),
    SheetColumn("drill", "Drill"),
    SheetColumn("skill", "Skill"),
    SheetColumn("difficulty", "Difficulty", Unit.COUNT),
    SheetColumn("aided", "Aided", Unit.COUNT),
    SheetColumn("interrupted", "Interrupted", Unit.COUNT),
    SheetColumn("correct", "Correct", Unit.COUNT),
    SheetColumn("time_taken", "Time taken", Unit.SECONDS),
    SheetColumn("call_given", "Call given"),
    SheetColumn("amount_given", "Amount given", Unit.CENTS),
    SheetColumn("right_call", "Right call"),
    SheetColumn("right_amount", "Right amount", Unit.CENTS),
    SheetColumn("mistake", "Mistake"),
    SheetColumn("money_error", "Money error", Unit.CENTS),
    SheetColumn("money_settled", "Money settled", Unit.CENTS),
    SheetColumn("rules_version", "Rules version"),
    SheetColumn("answer_id", "Answer id"),
]
_HIDDEN = [None] * 7
"""What `_entry_and_key` gives is left empty while an exam may still be going on."""


def write_answers(
    file: Path,
    records: Records,
    scope: Scope,
    person: str | None = None,
    *,
    decimal_comma: bool = False,
    on_progress: Callable[[float], object] = lambda done: None,
) -> None:
    """Write the export. If `on_progress` raises, it stops and no file is left."""
    headings, rows = _HEADINGS, _rows(records, scope, person, on_progress)
    if records.actions.are_a_sample():
        headings, rows = [*headings, SAMPLE_COLUMN], ([*row, "sample"] for row in rows)
    write_csv(file, headings, rows, decimal_comma=decimal_comma)


@lru_cache(maxsize=4096)
def _call_and_amount(text: str) -> tuple[str, int | None]:
    answer = read_answer(json.loads(text))
    if answer.call.has_number:
        return f"{answer.call.value} {answer.number}", None
    return answer.call.value, answer.amount if answer.call.has_amount else None


def _entry_and_key(answer: FullAnswer) -> Sequence[Value]:
    entry, key = _call_and_amount(answer.entry), _call_and_amount(answer.key)
    return *entry, *key, answer.mistake, answer.money_error, answer.money_settled


def _rows(
    records: Records, scope: Scope, person: str | None, on_progress: Callable[[float], object]
) -> Iterator[Sequence[Value]]:
    people = {
        each.id: (each.name, each.staff_id, each.group)
        for each in records.trainees.all()
        if (each.id == person if person else scope.has(each))
    }
    (first, last), versions, houses = scope.days, scope.versions(records), records.houses.headings()
    live = live_exams(records)
    for answers, done in records.every_answer():
        for each in answers:
            if (
                each.person in people
                and each.house_version in versions
                and first <= each.day <= last
            ):
                yield (
                    moment_of(each.at, each.utc_offset),
                    *people[each.person],
                    each.mode,
                    *houses[each.house_version],
                    *(each.drill, each.skill, each.difficulty, each.aided, each.interrupted),
                    *(each.correct, each.taken_ms),
                    *(_HIDDEN if each.run in live else _entry_and_key(each)),
                    *(each.house_version, each.id),
                )
        on_progress(done)
