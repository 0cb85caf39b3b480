"""Exam sittings: the form, the chain of what happened, and disputes."""

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from trainer.base.errors import Refused
from trainer.blueprints.forms import FormQuestion
from trainer.engine.notation import Json
from trainer.i18n.messages import tr
from trainer.questions.model import Answer, Drills
from trainer.questions.notation import read_answer
from trainer.records.actions import Actions
from trainer.records.answers import (
    FINISHES,
    Answers,
    Mode,
    RunFacts,
    question_columns,
    read_question,
)
from trainer.records.house_versions import HouseVersions
from trainer.records.store import OF_PERSON, Store, compact, moment_of

# Digests are signed, so these lists of columns must never change.
_SEALED_SITTING = (
    "id, at, utc_offset, trainee, mode, house_version, planned, blueprint, sections, settings"
)
_SEALED_QUESTION = "drill, skill, difficulty, situation, key"
_SEALED_ANSWER = (
    "id, at, utc_offset, day, trainee, run, position, mode, house_version, drill, skill,"
    " difficulty, aided, interrupted, correct, taken_ms, spent_ms, mistake, money_error,"
    " money_settled, replaces, situation, key, entry"
)


class LinkKind(StrEnum):
    ANSWER = "answer"
    SKIP = "skip"
    TIME = "time"
    INTERRUPTED = "interrupted"
    PART = "part"
    """Holds the questions of one part of an adaptive exam, or those that were drawn again."""
    PART_ENDED = "part-ended"
    FINISHED = "finished"
    REOPENED = "reopened"


class LinkRow(NamedTuple):
    id: str
    at: str
    utc_offset: int
    sitting: str
    number: int
    kind: str
    used_ms: int
    body: str
    key: str | None
    signature: str | None = None


class SittingRow(NamedTuple):
    id: str
    started: datetime
    trainee: str
    mode: Mode
    house_version: str
    seed: str | None
    blueprint: str
    sections: str
    used_ms: int
    interruptions: int
    finish: str | None
    """The body of the last link, once there is one."""


class GivenRow(NamedTuple):
    id: str
    entry: Answer
    is_right: bool
    taken_ms: int


class DisputeRow(NamedTuple):
    id: str
    raised: datetime
    sitting: str
    trainee: str
    position: int
    reason: str


def digest(value: object) -> str:
    return hashlib.sha256(compact(value).encode()).hexdigest()


def part_body(part: int, drawn: Mapping[int, FormQuestion]) -> Json:
    """The body of a `PART` link. `drawn` is by position."""
    questions = [
        [at, section, list(question_columns(question).values()), sorted(catches), follows_up]
        for at, (section, question, catches, follows_up) in drawn.items()
    ]
    return {"part": part, "questions": questions}


class Sittings:
    def __init__(
        self, store: Store, houses: HouseVersions, answers: Answers, actions: Actions
    ) -> None:
        self._store, self._houses, self._answers, self._actions = store, houses, answers, actions

    def add(self, run: RunFacts, blueprint: Json, form: Sequence[FormQuestion]) -> None:
        """The `form` of an adaptive exam is empty, since its questions are in its chain."""
        sections = compact([each.section for each in form])
        with self._store.transaction():
            self._answers.add_run(run)
            self._store.insert(
                "sittings", {"id": run.id, "blueprint": compact(blueprint), "sections": sections}
            )
            for position, each in enumerate(form, 1):
                place = {"sitting": run.id, "position": position}
                self._store.insert("sitting_questions", place | question_columns(each.question))

    def listed(self, *, trainee: str | None = None, id_: str | None = None) -> list[SittingRow]:
        """Oldest first."""
        return self._listed(trainee, "id = coalesce(?, id)", id_)

    def real_ones(self, trainee: str | None, *, but: Collection[str]) -> list[SittingRow]:
        """Like `listed`, without mock exams and without the sittings that have these ids."""
        condition = "mode = 'exam' AND id NOT IN (SELECT value FROM json_each(?))"
        return self._listed(trainee, condition, compact(list(but)))

    def _listed(self, trainee: str | None, condition: str, value: str | None) -> list[SittingRow]:
        links = "FROM sitting_links WHERE sitting = sittings.id"
        rows = self._store.rows(
            f"""SELECT id, at, utc_offset, person, mode, house_version, seed, blueprint, sections,
                coalesce((SELECT used_ms {links} ORDER BY number DESC LIMIT 1), 0),
                (SELECT count(*) {links} AND kind = 'interrupted'),
                (SELECT body FROM {FINISHES} AND sitting = sittings.id)
            FROM sittings CROSS JOIN runs USING (id) JOIN people USING (trainee)
            WHERE (? IS NULL OR trainee {OF_PERSON}) AND {condition}
            ORDER BY at, sittings.seq""",
            [trainee, trainee, value],
        )
        return [
            SittingRow(id_, moment_of(at, offset), who, Mode(mode), *rest)
            for id_, at, offset, who, mode, *rest in rows
        ]

    def form(
        self, sitting: str, house_version: str, drills: Drills, links: Sequence[LinkRow]
    ) -> list[FormQuestion]:
        """The questions as they stand after these links."""
        if self._houses.is_lost(house_version):
            raise Refused(tr("This exam cannot be shown, because its house rules were lost."))
        house = self._houses.get(house_version)
        [(sections,)] = self._store.rows("SELECT sections FROM sittings WHERE id = ?", [sitting])
        fixed = zip(json.loads(sections), self._question_rows(sitting), strict=False)
        stored: dict[int, Any] = {
            at: [section, row, [], None] for at, (section, row) in enumerate(fixed, 1)
        }
        for link in links:
            if link.kind == LinkKind.PART:
                stored |= {at: rest for at, *rest in json.loads(link.body)["questions"]}
        return [
            FormQuestion(section, read_question(row, house, drills), frozenset(catches), follows_up)
            for _, (section, row, catches, follows_up) in sorted(stored.items())
        ]

    def not_handed_in(self) -> list[str]:
        """The ids of the real sittings that have no last link."""
        rows = self._store.rows(
            "SELECT id FROM sittings CROSS JOIN runs USING (id) WHERE mode = 'exam'"
            f" AND id NOT IN (SELECT sitting FROM {FINISHES})"
        )
        return [id_ for (id_,) in rows]

    def is_forked(self, sitting: str) -> bool:
        """Whether two links have one number, as when two copies of a data folder both went on."""
        sql = "SELECT count(*) > count(DISTINCT number) FROM sitting_links WHERE sitting = ?"
        return bool(self._store.rows(sql, [sitting])[0][0])

    def given(self, sitting: str, links: Sequence[LinkRow]) -> dict[int, GivenRow]:
        """The answer that stands at each position, in the order given.

        The links decide which those are, since nothing outside it is signed.
        """
        rows = self._store.rows(
            "SELECT id, entry, correct, taken_ms FROM answers JOIN answer_details USING (id)"
            " WHERE run = ?",
            [sitting],
        )
        by_id = {
            id_: GivenRow(id_, read_answer(json.loads(entry)), bool(correct), taken_ms)
            for id_, entry, correct, taken_ms in rows
        }
        bodies = (json.loads(link.body) for link in links if link.kind == LinkKind.ANSWER)
        return {
            body["position"]: by_id[body["answer"]] for body in bodies if body["answer"] in by_id
        }

    def add_link(self, link: LinkRow) -> None:
        self._store.insert("sitting_links", link._asdict())

    def link(self, id_: str) -> LinkRow | None:
        return next(iter(self._links("id", id_)), None)

    def links(self, sitting: str) -> list[LinkRow]:
        return self._links("sitting", sitting)

    def form_digest(self, sitting: str) -> str:
        header = self._store.rows(
            f"SELECT {_SEALED_SITTING} FROM sittings JOIN runs USING (id)"
            " JOIN (SELECT id AS house_version, settings FROM house_versions) USING (house_version)"
            " WHERE id = ?",
            [sitting],
        )
        return digest([header, self._question_rows(sitting)])

    def terms_digest(self, sitting: str) -> str:
        """The digest of a list of the house version and the blueprint as JSON text."""
        sql = "SELECT house_version, blueprint FROM sittings JOIN runs USING (id) WHERE id = ?"
        return digest(self._store.rows(sql, [sitting])[0])

    def exists(self, sitting: str) -> bool:
        return self._store.has("sittings", sitting)

    def answer_digests(self, sitting: str, only: str | None = None) -> dict[str, str]:
        """Every answer of a sitting by its id, replaced ones too, as the rows now stand."""
        rows = self._store.rows(
            f"SELECT {_SEALED_ANSWER} FROM answers LEFT JOIN answer_details USING (id)"
            " WHERE run = ? AND id = coalesce(?, id)",
            [sitting, only],
        )
        return {row[0]: digest(row) for row in rows}

    def add_dispute(self, sitting: str, trainee: str, position: int, reason: str) -> None:
        with self._store.transaction():
            id_ = self._store.add_fact("disputes", sitting=sitting, position=position)
            self._actions.keep_words(id_, trainee, compact({"reason": reason}))

    def disputes(self, sitting: str | None = None) -> list[DisputeRow]:
        rows = self._store.rows(
            "SELECT disputes.id, disputes.at, disputes.utc_offset, sitting, person, position,"
            " words FROM disputes JOIN runs ON runs.id = sitting JOIN people USING (trainee)"
            " LEFT JOIN words ON words.id = disputes.id"
            " WHERE sitting = coalesce(?, sitting) ORDER BY disputes.seq",
            [sitting],
        )
        return [
            DisputeRow(
                id_,
                moment_of(at, offset),
                sitting,
                who,
                position,
                json.loads(words or "{}").get("reason", ""),
            )
            for id_, at, offset, sitting, who, position, words in rows
        ]

    def _question_rows(self, sitting: str) -> list[Sequence[object]]:
        sql = (
            f"SELECT {_SEALED_QUESTION} FROM sitting_questions WHERE sitting = ? ORDER BY position"
        )
        return self._store.rows(sql, [sitting])

    def _links(self, column: str, value: str) -> list[LinkRow]:
        sql = f"SELECT {', '.join(LinkRow._fields)} FROM sitting_links WHERE {column} = ?"
        return list(map(LinkRow._make, self._store.rows(f"{sql} ORDER BY number", [value])))
