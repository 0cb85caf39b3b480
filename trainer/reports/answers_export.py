"""Every single answer as CSV."""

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
from trainer.reports.sheet import Heading, Unit, Value
from trainer.reports.spreadsheets import write_csv

_HEADINGS = [
    Heading("Local time", Unit.MOMENT),
    *map(Heading, ("Name", "Staff id", "Group", "Mode", "House", "Currency", "Drill", "Skill")),
    *(Heading(title, Unit.COUNT) for title in ("Difficulty", "Aided", "Interrupted", "Correct")),
    Heading("Time taken", Unit.SECONDS),
    Heading("Call given"),
    Heading("Amount given", Unit.CENTS),
    Heading("Right call"),
    Heading("Right amount", Unit.CENTS),
    Heading("Mistake"),
    Heading("Money error", Unit.CENTS),
    Heading("Money settled", Unit.CENTS),
    Heading("Rules version"),
    Heading("Answer id"),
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
    """To stop, `on_progress` raises, and no file is left."""
    sample = ["sample"] * records.actions.are_a_sample()
    rows = ([*row, *sample] for row in _rows(records, scope, person, on_progress))
    write_csv(
        file, _HEADINGS + [Heading("Sample")] * len(sample), rows, decimal_comma=decimal_comma
    )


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
