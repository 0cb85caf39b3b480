"""A take-home file: one trainee's house, course, exam and progress, for their own PC.

The home PC keeps the file's content beside its own records. Its answers are never added to them.
"""

from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from trainer.base.errors import NotSaved, Refused
from trainer.base.names import clean_name
from trainer.base.typed_dates import YEARS
from trainer.blueprints.blueprint import Blueprint
from trainer.blueprints.notation import write_blueprint
from trainer.course.history import Histories, History
from trainer.course.home_files import HomeFile, read_home_file, refusing_damage, write_home_file
from trainer.course.units import Course, check_course, read_course, write_course
from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.engine.reading import read_whole
from trainer.houses.notation import read_house, write_house
from trainer.i18n.messages import tr
from trainer.practice.choices import bring_house_home
from trainer.questions.model import Drills
from trainer.records import Records
from trainer.records.answers import AnswerRow, DealtShoe
from trainer.records.people import Trainee
from trainer.site.blueprints import outline_for, read_stored_blueprint
from trainer.site.goals import MOST_GOAL_QUESTIONS, Goal
from trainer.site.ledger import Ledger
from trainer.site.settings import the_site

_KEPT_AS = "take-home file"


class TakeHome(NamedTuple):
    site: str
    trainee: str
    """The ids that the site knows."""
    profiles: Sequence[str]
    """Also the ids that the trainee had before their profiles were joined."""
    name: str
    house: House
    exam: Blueprint
    history: History

    def with_home_work(self, home: History) -> History:
        """A practice exam at home does not count as passed."""
        shoes = {shoe.run: shoe for shoe in (*self.history.shoes, *home.shoes)}
        answers = _joined(self.history.answers, home.answers)
        return self.history._replace(
            answers=answers, shoes=list(shoes.values()), has_passed_at_home=bool(home.passes)
        )


def write_take_home(
    file: Path, records: Records, drills: Drills, default: Course, trainee: Trainee
) -> None:
    house = the_site(records).house
    history = Histories(records, default, house).of(trainee)
    content = {
        "site": Ledger(records).site,
        "trainee": trainee.id,
        "profiles": records.trainees.profiles(trainee.id),
        "name": trainee.name,
        "house": write_house(house),
        "exam": write_blueprint(outline_for(records, drills, house)),
        "course": write_course(history.course._replace(group=None)),
        "goals": [
            [it.id, it.drills, it.questions, it.percent, it.start.isoformat(), it.due.isoformat()]
            for it in history.goals
        ],
        "answers": history.answers,
        "shoes": history.shoes,
        "passes": history.passes,
    }
    write_home_file(file, HomeFile.TAKE_HOME, content)


def open_take_home(records: Records, default: Course, file: Path) -> Trainee:
    """Keeps the file for its trainee, who is added if new. A later file replaces an earlier one."""
    content = read_home_file(file, HomeFile.TAKE_HOME)
    with refusing_damage():
        taken = _read(content, default)
    if records.actions.exist():
        raise Refused(tr("This PC belongs to a site. Open the file on the trainee's own PC."))
    with records.transaction():
        trainee = _profile_for(records, taken)
        records.preferences.set(trainee.id, _KEPT_AS, content)
        if records.preferences.get(trainee.id, _KEPT_AS) != content:
            raise NotSaved(tr("The file could not be saved on this PC. Try again."))
        bring_house_home(records, trainee, taken.house)
    return trainee


def kept_take_home(records: Records, trainee: Trainee, default: Course) -> TakeHome | None:
    content = records.preferences.get(trainee.id, _KEPT_AS)
    return _read(content, default) if content else None


def own_answers(records: Records, trainee: Trainee) -> list[AnswerRow]:
    """Oldest first, with those from a take-home file."""
    content = records.preferences.get(trainee.id, _KEPT_AS, {})
    brought = [AnswerRow(*row) for row in content.get("answers", ())]
    return _joined(brought, records.answers.of_trainee(trainee.id))


def _joined(brought: Sequence[AnswerRow], here: Sequence[AnswerRow]) -> list[AnswerRow]:
    """An answer that was brought loses its id, because this PC cannot show its table."""
    ids = {row.id for row in here}
    earlier = [row._replace(id="") for row in brought if row.id not in ids]
    return sorted([*earlier, *here], key=lambda row: row.day) if earlier else list(here)


def _profile_for(records: Records, taken: TakeHome) -> Trainee:
    """Two people who share a PC and a name must not get each other's results."""
    known = records.trainees.active()
    links = {it: records.preferences.get(it.id, _KEPT_AS, {}).get("trainee") for it in known}
    linked = [each for each in known if links[each] in (taken.trainee, *taken.profiles)]
    free = [each for each in known if links[each] is None and each.goes_by(taken.name)]
    return next(iter(linked + free), None) or records.trainees.add(taken.name)


def _read(content: Json, default: Course) -> TakeHome:
    course = read_course(content["course"], default)
    check_course(course)
    history = History(
        course,
        [_read_goal(*each) for each in content["goals"]],
        list(map(_read_answer, content["answers"])),
        [DealtShoe(str(run), _day(day), bool(totals)) for run, day, totals in content["shoes"]],
        list(map(_day, content["passes"])),
    )
    house, exam = read_house(content["house"]), read_stored_blueprint(content["exam"])
    site, trainee = str(content["site"]), str(content["trainee"])
    profiles = list(map(str, content.get("profiles", ())))
    return TakeHome(site, trainee, profiles, clean_name(content["name"]), house, exam, history)


def _read_goal(id_: str, drills: list[str], count: int, percent: int, start: str, due: str) -> Goal:
    count, percent = read_whole(count, 1, MOST_GOAL_QUESTIONS), read_whole(percent, 0, 100)
    days = date.fromisoformat(start), date.fromisoformat(due)
    return Goal(str(id_), None, None, tuple(map(str, drills)), count, percent, *days)


def _read_answer(values: list[object]) -> AnswerRow:
    row = AnswerRow._make(values)
    if (
        not all(map(isinstance, row, AnswerRow.__annotations__.values()))
        or _day(row.day) != row.day
    ):
        raise TypeError(row)
    return row


def _day(text: str) -> str:
    if (day := date.fromisoformat(text)).year not in YEARS:
        raise ValueError(text)
    return day.isoformat()
