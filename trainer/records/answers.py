"""Runs and their answers: a narrow row for reports, and a second that can redraw the question."""

import json
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from trainer.base.errors import Refused, TooNew
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.i18n.messages import tr, tr_context
from trainer.i18n.prose import quoted
from trainer.questions.marking import Mark, mark
from trainer.questions.model import Difficulty, Drills, Question
from trainer.questions.notation import read_answer, read_situation, write_answer, write_situation
from trainer.records.house_versions import HouseVersions, version_of
from trainer.records.store import OF_PERSON, Store, compact, stamp


class Mode(StrEnum):
    PRACTICE = "practice"
    SET = "set"
    """Practice on a seed that someone chose, so that a class gets the same questions."""
    COACH = "coach"
    PLACEMENT = "placement"
    SPRINT = "sprint"
    SHOE = "shoe"
    MOCK = "mock"
    EXAM = "exam"
    HOME = "home"
    HOME_SHOE = "home-shoe"
    """These two came in a file from the trainee's own PC, so they may be forged."""

    @property
    def is_exam(self) -> bool:
        return self in (Mode.MOCK, Mode.EXAM)

    @property
    def is_shoe(self) -> bool:
        return self in _SHOES

    @property
    def label(self) -> str:
        return {
            Mode.PRACTICE: tr("Practice"),
            Mode.SET: tr("Class set"),
            Mode.COACH: tr("Coach"),
            Mode.PLACEMENT: tr("Placement test"),
            Mode.SPRINT: tr("Sprint"),
            Mode.SHOE: tr_context("kind of practice", "Shoe"),
            Mode.MOCK: tr("Practice exam"),
            Mode.EXAM: tr("Exam"),
            Mode.HOME: tr("At home"),
            Mode.HOME_SHOE: tr("Shoe at home"),
        }[self]


_SHOES = (Mode.SHOE.value, Mode.HOME_SHOE.value)
_DECISIONS_IN_AN_OLD_SHOE = 100
"""The first release did not store a shoe's length."""
FINISHES = """sitting_links last WHERE kind = 'finished' AND NOT EXISTS (SELECT 1 FROM sitting_links
    WHERE kind = 'reopened' AND sitting = last.sitting AND number > last.number)"""
"""SQL for the link that ends each finished sitting."""


class RunFacts(NamedTuple):
    id: str
    started: datetime
    trainee: str
    mode: Mode
    house: House
    drill: str = "mixed"
    seed: str | None = None
    planned: int = 0


class AnswerFacts(NamedTuple):
    id: str
    at: datetime
    run: RunFacts
    position: int
    mark: Mark
    taken_ms: int
    """From the question to its answer."""
    spent_ms: int
    """From the answer before, so reading feedback counts too."""
    interrupted: bool
    aided: bool = False
    replaces: str | None = None
    """The earlier answer to the same exam question, which then no longer counts."""


class AnswerRow(NamedTuple):
    """The columns of `answers` that a trainee's figures are made from."""

    id: str
    day: str
    position: int
    drill: str
    skill: str
    correct: int
    interrupted: int
    taken_ms: int
    spent_ms: int
    mistake: str | None
    aided: int
    difficulty: int
    mode: str
    house_version: str
    run: str

    @property
    def shows_speed(self) -> bool:
        """In a shoe the table is already known, so its times are not those of single questions."""
        return bool(self.correct) and not self.interrupted and self.mode not in _SHOES


class DealtShoe(NamedTuple):
    run: str
    day: str
    has_totals: bool


def question_columns(question: Question) -> dict[str, object]:
    return {
        "drill": question.drill.name,
        "skill": question.skill,
        "difficulty": int(question.difficulty),
        "situation": compact(write_situation(question.situation)),
        "key": compact(write_answer(question.key)),
    }


def mark_columns(marked: Mark) -> dict[str, object]:
    """The columns of `answers` that follow from the question and the entry alone."""
    question = marked.question
    return {
        "drill": question.drill.name,
        "skill": question.skill,
        "difficulty": int(question.difficulty),
        "correct": marked.is_right,
        "mistake": marked.mistake.code if marked.mistake else None,
        "money_error": marked.money_error,
        "money_settled": marked.money_settled,
    }


def detail_columns(marked: Mark) -> dict[str, object]:
    assert marked.entry
    asked = question_columns(marked.question)
    return {
        "situation": asked["situation"],
        "key": asked["key"],
        "entry": compact(write_answer(marked.entry)),
    }


def read_question(columns: Sequence[Any], house: House, drills: Drills) -> Question:
    """The reverse of `question_columns`, with the key of the day on which it was stored."""
    drill, skill, difficulty, situation, key = columns
    if drill not in drills:
        raise TooNew(
            tr(
                "The drill {drill} needs a newer Dealer Trainer. Update this PC.",
                drill=quoted(drill),
            )
        )
    shown = read_situation(json.loads(situation), house)
    return Question(
        drills[drill], skill, Difficulty(difficulty), shown, read_answer(json.loads(key))
    )


class Answers:
    def __init__(self, store: Store, houses: HouseVersions) -> None:
        self._store = store
        self._houses = houses

    def add(self, answer: AnswerFacts) -> None:
        """Safe to call again after a failure: an answer is stored once. Its run comes with it."""
        details = detail_columns(answer.mark)
        with self._store.transaction():
            if self._store.has("answers", answer.id):
                return
            if not self._store.has("runs", answer.run.id):
                self.add_run(answer.run)
            self._store.insert("answers", _narrow_row(answer))
            self._store.insert("answer_details", {"id": answer.id, **details})

    def of_trainee(self, trainee: str, *, secret_too: bool = False) -> list[AnswerRow]:
        """Oldest first. The marks of an unfinished exam are secret from the trainee."""
        finished = f"SELECT sitting FROM {FINISHES}"
        is_open = "1" if secret_too else f"mode NOT IN ('mock', 'exam') OR run IN ({finished})"
        return self._rows(f"trainee {OF_PERSON} AND ({is_open}) ORDER BY at, position, id", trainee)

    def of_run(self, run: str) -> list[AnswerRow]:
        return self._rows("run = ? ORDER BY position", run)

    def has(self, answer_id: str) -> bool:
        return self._store.has("answers", answer_id)

    def has_tried(self, trainee: str, drill: str) -> bool:
        sql = f"SELECT 1 FROM answers WHERE trainee {OF_PERSON} AND drill = ? LIMIT 1"
        return bool(self._store.rows(sql, [trainee, drill]))

    def dealt_shoes(self, trainee: str) -> list[DealtShoe]:
        """Those that were dealt to the cut card."""
        rows = self._store.rows(
            "SELECT run, max(day), max(answers.drill = 'totals')"
            " FROM answers JOIN runs ON runs.id = run"
            f" WHERE answers.trainee {OF_PERSON} AND answers.mode IN (?, ?)"
            " GROUP BY run HAVING count(*) >= coalesce(nullif(planned, 0), ?)",
            [trainee, *_SHOES, _DECISIONS_IN_AN_OLD_SHOE],
        )
        return [DealtShoe(run, day, bool(has_totals)) for run, day, has_totals in rows]

    def practice_rows(self, trainee: str) -> tuple[list[Json], list[Json]]:
        """A trainee's runs and answers, without exams, and with all that is needed to mark them."""

        def rows(columns: str, source: str) -> list[Json]:
            names = f"id at utc_offset drill {columns}".split()
            sql = (
                f"SELECT {', '.join(names)} FROM {source}"
                f" WHERE trainee {OF_PERSON} AND mode NOT IN ('mock', 'exam') ORDER BY at"
            )
            return [dict(zip(names, row, strict=True)) for row in self._store.rows(sql, [trainee])]

        marked = "run position skill difficulty aided interrupted taken_ms spent_ms"
        return rows("mode house_version planned", "runs"), rows(
            f"{marked} situation key entry", "answers JOIN answer_details USING (id)"
        )

    def clashes_with(self, answer: AnswerFacts) -> bool:
        """Whether its id, or its run's, is stored here for something else."""
        run, entry = answer.run, detail_columns(answer.mark)["entry"]
        # A later release may write the same rules differently, so only a new answer's must match.
        version = None if self.has(answer.id) else version_of(run.house)
        other_runs = self._store.rows(
            f"SELECT 1 FROM runs WHERE id = ? AND NOT (mode = ? AND trainee {OF_PERSON}"
            " AND house_version = coalesce(?, house_version))",
            [run.id, run.mode.value, run.trainee, version],
        )
        other_answers = self._store.rows(
            "SELECT 1 FROM answers LEFT JOIN answer_details USING (id)"
            " WHERE id = ? AND (run, position, at, entry) IS NOT (?, ?, ?, ?)",
            [answer.id, run.id, answer.position, stamp(answer.at)["at"], entry],
        )
        return bool(other_runs or other_answers)

    def counts(self) -> dict[str, tuple[int, int]]:
        """For each trainee who has answered: how many, and how many rightly."""
        rows = self._store.rows(
            "SELECT person, count(*), sum(correct) FROM standing_answers"
            " JOIN people USING (trainee) GROUP BY person"
        )
        return {trainee: (answered, correct) for trainee, answered, correct in rows}

    def practice_by_person(
        self, first: str, last: str, most_ms: int
    ) -> dict[str, tuple[int, int, int]]:
        """Days, answers and milliseconds, without real exams. An answer counts up to `most_ms`."""
        rows = self._store.rows(
            "SELECT person, count(DISTINCT day), count(*), sum(min(spent_ms, ?))"
            " FROM standing_answers JOIN people USING (trainee)"
            " WHERE day BETWEEN ? AND ? AND mode != 'exam' GROUP BY person",
            [most_ms, first, last],
        )
        return {person: (days, answers, ms) for person, days, answers, ms in rows}

    def reopen(self, answer_id: str, drills: Drills) -> Mark:
        """The question as it was asked, under the rules and with the key of its day."""
        self._store.mend_if_damaged("answer_details", "id = ?", [answer_id])
        rows = self._store.rows(
            "SELECT house_version, entry, drill, skill, difficulty, situation, key"
            " FROM answers JOIN answer_details USING (id) WHERE id = ?",
            [answer_id],
        )
        try:
            [(version, entry, *columns)] = rows
            if self._houses.is_lost(version):
                raise LookupError(version)
            question = read_question(columns, self._houses.get(version), drills)
            return mark(question, read_answer(json.loads(entry)))
        except (ValueError, LookupError, TypeError) as error:
            raise Refused(
                tr("This answer cannot be shown, because its record is damaged.")
            ) from error

    def _rows(self, condition: str, value: str) -> list[AnswerRow]:
        sql = f"SELECT {', '.join(AnswerRow._fields)} FROM standing_answers WHERE {condition}"
        return list(map(AnswerRow._make, self._store.rows(sql, [value])))

    def add_run(self, run: RunFacts) -> None:
        row = {
            "trainee": run.trainee,
            "mode": run.mode.value,
            "house_version": self._houses.keep(run.house),
            "drill": run.drill,
            "seed": run.seed,
            "planned": run.planned,
        }
        self._store.insert("runs", {"id": run.id, **stamp(run.started), **row})


def as_row(answer: AnswerFacts) -> AnswerRow:
    """What reading the answer back would give."""
    columns = _narrow_row(answer)
    return AnswerRow._make(columns[name] for name in AnswerRow._fields)


def _narrow_row(answer: AnswerFacts) -> dict[str, object]:
    run = answer.run
    return {
        "id": answer.id,
        **stamp(answer.at),
        "day": answer.at.date().isoformat(),
        "trainee": run.trainee,
        "run": run.id,
        "position": answer.position,
        "mode": run.mode.value,
        "house_version": version_of(run.house),
        **mark_columns(answer.mark),
        "aided": answer.aided,
        "interrupted": answer.interrupted,
        "taken_ms": answer.taken_ms,
        "spent_ms": answer.spent_ms,
        "replaces": answer.replaces,
    }
