"""A trainee's practice at home, as a file that a supervisor imports.

The file can be forged. So the import takes nothing but new practice answers, marks each one
again, and stores it as done at home, which never counts towards being ready or passing.
"""

import json
import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.course.home_files import HomeFile, read_home_file, refusing_damage, write_home_file
from trainer.course.take_home import TakeHome
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.engine.reading import read_whole
from trainer.engine.table import Table, WagerRef
from trainer.houses.notation import read_house, write_house
from trainer.i18n.formats import date_text
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.questions.marking import mark
from trainer.questions.model import Drills, Question
from trainer.questions.notation import read_answer, write_answer
from trainer.records import Records
from trainer.records.answers import AnswerFacts, Mode, RunFacts, read_question
from trainer.records.people import Trainee
from trainer.records.store import moment_of
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session

_ID = re.compile(r"[0-9a-f]{32}")
_CLOCKS_MAY_DIFFER = timedelta(minutes=15)
_LONGEST_OFFSET_MINUTES = 14 * 60
_LARGEST_NUMBER = 10**12
_EARLIEST = datetime(2000, 1, 1, tzinfo=UTC)
_QUESTION_COLUMNS = ("drill", "skill", "difficulty", "situation", "key")


class HomeResults(NamedTuple):
    trainee: Trainee
    new: Sequence[AnswerFacts]
    known: int
    """How many of the file's answers were imported before."""

    @property
    def words(self) -> str:
        days = sorted(each.at.date() for each in self.new)
        new = tr("It has no new answers.")
        if days:
            new = tr_plural(
                "It has {count} new answer, from {first} to {last}.",
                "It has {count} new answers, from {first} to {last}.",
                len(days),
                first=date_text(days[0]),
                last=date_text(days[-1]),
            )
        known = tr_plural(
            "{count} answer was imported before.",
            "{count} answers were imported before.",
            self.known,
        )
        whose = tr("This file is from {name}.", name=self.trainee.label)
        return sentences(whose, new, known * bool(self.known))


def write_results(file: Path, records: Records, trainee: Trainee, taken: TakeHome) -> None:
    """Writes the practice answers that the site did not have when it made the take-home file."""
    sent, now = {row.id for row in taken.history.answers}, records.clock.now()
    runs, answers = records.answers.practice_rows(trainee.id)

    # One time from a wrong clock would make the site refuse every file.
    def is_possible(row: Json) -> bool:
        return _EARLIEST <= moment_of(row["at"], row["utc_offset"]) <= now

    answers = [each for each in answers if each["id"] not in sent and is_possible(each)]
    first_times = {each["run"]: {"at": each["at"]} for each in reversed(answers)}
    runs = [run for run in runs if run["id"] in first_times]
    runs = [run if is_possible(run) else run | first_times[run["id"]] for run in runs]
    versions = {run["house_version"] for run in runs}
    content = {
        "site": taken.site,
        "trainee": taken.trainee,
        "houses": {each: write_house(records.houses.get(each)) for each in versions},
        "runs": runs,
        "answers": answers,
    }
    write_home_file(file, HomeFile.RESULTS, content)


def read_results(records: Records, drills: Drills, file: Path) -> HomeResults:
    """Checks the whole file, and changes nothing."""
    content = read_home_file(file, HomeFile.RESULTS)
    with refusing_damage():
        site, id_ = str(content["site"]), str(content["trainee"])
        has_exams = any(Mode(run["mode"]).is_exam for run in content["runs"])
        has_corrections = any(each.get("replaces") for each in content["answers"])
    trainee = _owner(records, site, id_)
    if has_exams or has_corrections:
        raise Malformed(
            tr("This file has exam answers or corrections. Only practice can be imported.")
        )
    with refusing_damage():
        houses = {version: read_house(each) for version, each in content["houses"].items()}
        runs = {run["id"]: _read_run(run, trainee, houses, drills) for run in content["runs"]}
        answers = [_read_answer(each, runs[each["run"]], drills) for each in content["answers"]]
    moments = [at for each in answers for at in (each.at, each.run.started)]
    if moments and max(moments) > records.clock.now() + _CLOCKS_MAY_DIFFER:
        raise Malformed(
            tr(
                "This file has an answer from the future ({date}). Check the clocks of both PCs.",
                date=date_text(max(moments).date()),
            )
        )
    new = _new_among(records, answers)
    return HomeResults(trainee, new, len(answers) - len(new))


def import_results(records: Records, session: Session, results: HomeResults) -> int:
    """All or nothing. Returns how many answers were new."""
    with records.transaction():
        # A sync may have changed the records since the file was read.
        person = _owner(records, Ledger(records).site, results.trainee.id).id
        if new := _new_among(records, results.new):
            body = {"count": len(new)}
            record(records, session, Act.HOME_RESULTS_IMPORTED, person, body, trainee=person)
        for answer in new:
            records.answers.add(answer)
    return len(new)


def _owner(records: Records, site: str, id_: str) -> Trainee:
    if site != Ledger(records).site:
        raise Refused(tr("This file is for another site, so it cannot be imported here."))
    if id_ not in records.trainees.persons():
        raise Refused(tr("The trainee in this file is not on this PC. Sync, and try again."))
    if (trainee := records.trainees.get(id_)).is_erased:
        raise Refused(tr("The personal data of this trainee was deleted, so nothing can be added."))
    return trainee


def _new_among(records: Records, answers: Sequence[AnswerFacts]) -> list[AnswerFacts]:
    is_repeated = len({each.id for each in answers}) < len(answers)
    if is_repeated or any(map(records.answers.clashes_with, answers)):
        raise Malformed(
            tr("An answer in this file has the ID of a different record. Ask for a new copy.")
        )
    return [each for each in answers if not records.answers.has(each.id)]


def _read_run(row: Json, trainee: Trainee, houses: dict[str, House], drills: Drills) -> RunFacts:
    mode = Mode.HOME_SHOE if Mode(row["mode"]).is_shoe else Mode.HOME
    run = RunFacts(_id(row), _moment(row), trainee.id, mode, houses[row["house_version"]])
    drill = row["drill"] if row["drill"] in drills else run.drill
    return run._replace(drill=drill, planned=_number(row["planned"]))


def _read_answer(row: Json, run: RunFacts, drills: Drills) -> AnswerFacts:
    question = read_question([row[name] for name in _QUESTION_COLUMNS], run.house, drills)
    # The key is read back, because a forged bet can win more than can be stored.
    question = question._replace(key=read_answer(write_answer(question.current_key)))
    _check_question(question)
    entry = read_answer(json.loads(row["entry"]))
    return AnswerFacts(
        _id(row),
        _moment(row),
        run,
        _number(row["position"]),
        mark(question, entry._replace(number=_number(entry.number))),
        _number(row["taken_ms"]),
        _number(row["spent_ms"]),
        bool(row["interrupted"]),
        bool(row["aided"]),
    )


def _check_question(question: Question) -> None:
    """A supervisor must be able to open it on its table."""
    table, situation, framing = question.table, question.situation, question.framing
    places = (
        *situation.settled,
        *framing.marked,
        *(framing.marked_once_answered or ()),
        *(place for place, _ in framing.beside),
    )
    numbers = (box.number for box in table.boxes)
    if not (
        any(skill.name == question.skill for skill in question.drill.skills)
        and max(numbers, default=0) <= table.house.boxes.count
        and isinstance(situation.ask, dict)
        and all(_is_on(table, place) for place in places)
        and framing.calls
        and question.explanation
    ):
        raise ValueError(question.skill)


def _is_on(table: Table, place: WagerRef) -> bool:
    box = table.box(place.box)
    return (
        1 <= place.position <= len(box.bets)
        and (place.hand is None or 1 <= place.hand <= len(box.hands))
        and isinstance(place.side, str)
        and table.stake(place) >= 0
    )


def _id(row: Json) -> str:
    if not _ID.fullmatch(row["id"]):
        raise ValueError(row["id"])
    return str(row["id"])


def _moment(row: Json) -> datetime:
    offset = read_whole(row["utc_offset"], -_LONGEST_OFFSET_MINUTES, _LONGEST_OFFSET_MINUTES)
    moment = moment_of(row["at"], offset)
    if moment < _EARLIEST:
        raise ValueError(moment)
    return moment


def _number(value: object) -> int:
    return read_whole(value, 0, _LARGEST_NUMBER)
