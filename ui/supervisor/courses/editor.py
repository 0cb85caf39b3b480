"""Makes a course from the default one, or edits a course, and saves it."""

from collections.abc import Callable
from functools import partial

from drills.course import DEFAULT_COURSE
from drills.registry import DRILLS
from trainer.course.site_courses import save_course
from trainer.course.units import LARGEST_AMOUNT, Course, Unit, UnitKind
from trainer.i18n.messages import tr
from trainer.site.settings import the_site
from ui.frames.form import FormScreen, Values, ask_for_values
from ui.supervisor.context import SupervisorContext
from ui.supervisor.courses.editor_screen import CourseScreen
from ui.widgets import fields

_USUAL_WEEKS, _MOST_WEEKS = 6, 104
_USUAL_MINUTES = 300


def new_course(context: SupervisorContext) -> None:
    course = DEFAULT_COURSE._replace(units=tuple(filter(_has_work(context), DEFAULT_COURSE.units)))
    _ask_for_terms(context, course, partial(edit_course, context))


def edit_course(context: SupervisorContext, course: Course) -> None:
    screen = CourseScreen(course)

    def close(_: object = None) -> None:
        context.navigator.pop()
        context.refresh()

    def save() -> None:
        def finish(result: object) -> None:
            if context.navigator.top is screen:
                close()

        edited = screen.course
        context.background.run(
            lambda records: save_course(records, context.session, edited, DEFAULT_COURSE),
            screen,
            finish,
            screen.refuse,
        )

    screen.saved.connect(save)
    screen.cancelled.connect(close)
    screen.terms_wanted.connect(
        lambda: _ask_for_terms(context, screen.course, lambda new: screen.show_course(new, 0))
    )
    screen.unit_wanted.connect(partial(_add_unit, context, screen))
    screen.edit_wanted.connect(partial(_edit_unit, context, screen))
    context.navigator.push(screen)


def _skills(context: SupervisorContext) -> list[str]:
    house = the_site(context.records).house
    return [skill.name for drill in DRILLS.values() for skill in drill.skills_for(house)]


def _has_work(context: SupervisorContext) -> Callable[[Unit], bool]:
    offered = set(_skills(context))
    return lambda unit: not unit.subject or not offered.isdisjoint(unit.subject.skills)


def _ask_for_terms(
    context: SupervisorContext, course: Course, then: Callable[[Course], object]
) -> None:
    groups = dict.fromkeys([*context.records.trainees.groups(), *filter(None, [course.group])])
    options = [*((group, group) for group in groups), (tr("Everyone"), None)]
    start, weeks = course.start or context.records.clock.today(), course.weeks or _USUAL_WEEKS
    asked = {
        "group": fields.one_of(
            tr("Group"), options, course.group if course.start else options[0][1]
        ),
        "start": fields.day(tr("Start date"), start),
        "weeks": fields.number(tr("Length in weeks"), 1, _MOST_WEEKS, weeks),
    }

    def apply(values: Values) -> None:
        new, dates = course._replace(group=values["group"]), (values["start"], values["weeks"])
        is_same = dates == (course.start, weeks)
        then(new if is_same else new.spread_over(*dates, _skills(context)))

    note = tr("A new start date or length gives every unit a new due date.")
    form = FormScreen(tr("Group and dates"), [note], asked, tr("Continue"))
    ask_for_values(context.app, form, apply)


def _add_unit(context: SupervisorContext, screen: CourseScreen) -> None:
    course = screen.course
    others = (Unit(UnitKind.SHOES), Unit(UnitKind.MINUTES, amount=_USUAL_MINUTES))
    kinds = {unit.subject or unit.kind: unit for unit in (*DEFAULT_COURSE.units, *others)}
    present = {unit.id for unit in course.units}
    offered = [
        (unit.title, unit)
        for unit in filter(_has_work(context), kinds.values())
        if unit.kind.has_amount or unit.id not in present
    ]

    def add(values: Values) -> None:
        at = (screen.units.chosen_row or 0) + 1 if course.units else 0
        unit = values["unit"]._replace(due=course.units[at - 1].due if at else None)
        screen.show_course(course.spliced(at, 0, unit), at)
        if unit.kind.has_amount:
            _edit_unit(context, screen, at)

    asked = {"unit": fields.one_of(tr("Unit"), offered)}
    ask_for_values(context.app, FormScreen(tr("Add a unit"), [], asked, tr("Add")), add)


def _edit_unit(context: SupervisorContext, screen: CourseScreen, at: int) -> None:
    unit, today = screen.course.units[at], context.records.clock.today()
    label = tr("Minutes") if unit.kind is UnitKind.MINUTES else tr("Shoes")
    asked = {"due": fields.optional_day(tr("Due date"), unit.due, today)}
    notes = []
    if unit.kind.has_amount:
        asked = {"amount": fields.number(label, 1, LARGEST_AMOUNT, unit.amount), **asked}
        notes.append(tr("Everything from the start date of the course counts."))
    ask_for_values(
        context.app,
        FormScreen(unit.title, notes, asked, tr("OK")),
        lambda values: screen.show_course(
            screen.course.spliced(at, 1, unit._replace(**values)), at
        ),
    )
