"""The courses that supervisors have given to groups."""

from collections.abc import Sequence

from trainer.base.errors import Refused
from trainer.base.names import match_key
from trainer.course.units import Course, check_course, read_course, write_course
from trainer.i18n.messages import tr
from trainer.records import Records
from trainer.records.people import Trainee
from trainer.records.store import new_id
from trainer.site.entries import Act
from trainer.site.ledger import Ledger, record
from trainer.site.session import Session


def site_courses(records: Records, default: Course) -> list[Course]:
    """The last one saved comes last."""
    kept: dict[str, Course] = {}
    for entry in Ledger(records).of_kinds(Act.COURSE_SAVED, Act.COURSE_REMOVED):
        kept.pop(entry.subject, None)
        if entry.kind == Act.COURSE_SAVED:
            kept[entry.subject] = read_course(entry.body, default, entry.subject)
    return list(kept.values())


def course_for(trainee: Trainee, courses: Sequence[Course]) -> Course | None:
    return _of_group(trainee.group, courses) or _of_group(None, courses)


def save_course(records: Records, session: Session, course: Course, default: Course) -> None:
    check_course(course)
    with records.transaction():
        others = [each for each in site_courses(records, default) if each.id != course.id]
        if _of_group(course.group, others):
            raise Refused(
                tr("There is already a course for {group}. Edit that course.", group=course.whose)
            )
        record(records, session, Act.COURSE_SAVED, course.id or new_id(), write_course(course))


def remove_course(records: Records, session: Session, course: Course) -> None:
    record(records, session, Act.COURSE_REMOVED, course.id)


def _of_group(group: str | None, courses: Sequence[Course]) -> Course | None:
    """Two PCs can each give a group a course before they sync. The later one counts."""
    wanted = match_key(group or "")
    return next((each for each in reversed(courses) if match_key(each.group or "") == wanted), None)
