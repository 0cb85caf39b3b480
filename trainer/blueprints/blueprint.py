"""What an exam asks, how long it lasts, and what it takes to pass."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.base.names import clean_name, match_key
from trainer.blueprints.adaptive import AdaptiveRule
from trainer.engine.house import House
from trainer.i18n.formats import and_list
from trainer.i18n.messages import Message, tr, tr_plural, translated_if_known
from trainer.i18n.prose import labelled, quoted, sentences
from trainer.questions.model import Drill, Drills, drills_by_skill, skills_by_name

MOST_QUESTIONS = 200
MOST_SECTIONS = 12
_FIXED_ONLY = ("minutes", "pass_percent", "section_percent")


class Quota(NamedTuple):
    """The part of a section that goes to one drill, while the section has skills of it."""

    drill: str
    percent: int


class ExamSection(NamedTuple):
    title: str
    skills: tuple[str, ...]
    questions: int
    quotas: tuple[Quota, ...] = ()

    @property
    def label(self) -> str:
        """A default section is stored under the message that names its drill."""
        return translated_if_known(self.title)


class Blueprint(NamedTuple):
    sections: tuple[ExamSection, ...]
    minutes: int
    pass_percent: int
    section_percent: int
    tries: int
    tries_days: int
    """The span in which at most `tries` may be taken."""
    days_apart: int
    valid_months: int
    adaptive: AdaptiveRule | None = None
    """With a rule, sections are only weights, and `minutes` and the percentages do not apply."""
    seconds: int = 15
    """The time for each question of an adaptive exam."""
    id: str = ""
    """Attempts are counted by this id. A site's first exam has none."""
    name: str = ""

    @property
    def label(self) -> str:
        return exam_label(self.name, is_adaptive=bool(self.adaptive))

    @property
    def questions(self) -> int:
        """For an adaptive exam, those of the core."""
        return self.adaptive.core if self.adaptive else self.section_total

    @property
    def section_total(self) -> int:
        return sum(section.questions for section in self.sections)

    @property
    def numbers(self) -> list[str]:
        """The fields of `BOUNDS` that apply to this kind of exam."""
        return [
            each for each in BOUNDS if each not in (_FIXED_ONLY if self.adaptive else ["seconds"])
        ]

    def allowed_ms(self, questions: int, extra_time: int = 0) -> int:
        """Extra time is a percentage in an adaptive exam, and minutes in a fixed exam."""
        if self.adaptive:
            return 10 * questions * self.seconds * (100 + extra_time)
        return 60_000 * (self.minutes + extra_time)


def exam_label(name: str, *, is_adaptive: bool) -> str:
    return name or (tr("Adaptive exam") if is_adaptive else tr("Fixed exam"))


class Bound(NamedTuple):
    title: Message
    least: int
    most: int


BOUNDS = {
    "minutes": Bound(Message("Time limit in minutes"), 1, 240),
    "seconds": Bound(Message("Seconds for each question"), 3, 120),
    "pass_percent": Bound(Message("Pass mark in %"), 1, 100),
    "section_percent": Bound(Message("Pass mark for each section in %"), 0, 100),
    "tries": Bound(Message("Maximum attempts"), 1, 20),
    "tries_days": Bound(Message("Period for attempts in days"), 1, 365),
    "days_apart": Bound(Message("Days between attempts"), 0, 90),
    "valid_months": Bound(Message("Certificate validity in months"), 1, 120),
}
"""By the name of the blueprint's field."""


def default_blueprint(drills: Drills, *, is_adaptive: bool = False) -> Blueprint:
    sections = tuple(
        _default_section(drill, drills)
        for drill in drills.values()
        if drill.exam_questions and not drill.examined_with
    )
    return Blueprint(
        sections,
        minutes=15,
        pass_percent=95,
        section_percent=80,
        tries=3,
        tries_days=30,
        days_apart=1,
        valid_months=12,
        adaptive=AdaptiveRule() if is_adaptive else None,
    )


def _default_section(drill: Drill, drills: Drills) -> ExamSection:
    guests = [each for each in drills.values() if each.examined_with == drill.name]
    skills = tuple(skill.name for each in (drill, *guests) for skill in each.skills)
    size = drill.exam_questions
    quotas = tuple(Quota(each.name, 100 * each.exam_questions // size) for each in guests)
    return ExamSection(drill.title_message.text, skills, size, quotas)


def parts_of(section: ExamSection, drills: Drills) -> list[ExamSection]:
    """The section cut by its quotas. What no skill is left for goes to the other parts."""
    drill_of = drills_by_skill(drills)
    percents = dict(section.quotas)
    groups: dict[str | None, list[str]] = {}
    for name in section.skills:
        owner = drill_of[name].name
        groups.setdefault(owner if owner in percents else None, []).append(name)
    rest = 100 - sum(percents[drill] for drill in groups if drill is not None)
    shares = [rest if drill is None else percents[drill] for drill in groups]
    sizes = _in_proportion(section.questions, shares)
    return [
        ExamSection(section.title, tuple(skills), size)
        for skills, size in zip(groups.values(), sizes, strict=True)
    ]


def needed(asked: int, percent: int) -> int:
    """The fewest right answers that reach the mark."""
    return -(-asked * percent // 100)


def fewest_to_pass(fixed: Blueprint) -> int:
    """The sections' marks together can ask for more than the pass mark."""
    floors = sum(needed(each.questions, fixed.section_percent) for each in fixed.sections)
    return max(needed(fixed.questions, fixed.pass_percent), floors)


def are_quotas_sound(quotas: Sequence[Quota]) -> bool:
    percents = dict(quotas).values()
    return len(percents) == len(quotas) and min(percents, default=1) > 0 and sum(percents) < 100


def check_blueprint(blueprint: Blueprint, drills: Drills) -> None:
    faults = [
        *_size_faults(blueprint),
        *_section_faults(blueprint.sections),
        *_skill_faults(blueprint.sections, drills),
        *_setting_faults(blueprint),
    ]
    if faults:
        raise Malformed(sentences(*faults))


def adapt(
    blueprint: Blueprint, drills: Drills, house: House, left_out: Collection[str] = ()
) -> Blueprint:
    """The exam as this house sits it, with the same total and the same time."""
    offered = {skill.name for drill in drills.values() for skill in drill.skills_for(house)}
    offered.difference_update(left_out)
    kept = [
        section._replace(skills=skills)
        for section in blueprint.sections
        if (skills := tuple(name for name in section.skills if name in offered))
    ]
    if not kept:
        raise Refused(tr("No skill of this exam can be asked in {house}.", house=house.name))
    sizes = _in_proportion(blueprint.section_total, [section.questions for section in kept])
    resized = (each._replace(questions=size) for each, size in zip(kept, sizes, strict=True))
    return blueprint._replace(sections=tuple(resized))


def _in_proportion(total: int, shares: Sequence[int]) -> list[int]:
    """By largest remainder, ties going to the earlier share."""
    parts = [divmod(total * share, sum(shares)) for share in shares]
    spare = total - sum(whole for whole, _ in parts)
    rounded_up = sorted(range(len(parts)), key=lambda at: -parts[at][1])[:spare]
    return [whole + (at in rounded_up) for at, (whole, _) in enumerate(parts)]


def _size_faults(blueprint: Blueprint) -> Iterator[str]:
    if not blueprint.sections:
        yield tr("The exam needs at least one section.")
    if len(blueprint.sections) > MOST_SECTIONS:
        yield tr("The exam has too many sections. The maximum is {maximum}.", maximum=MOST_SECTIONS)
    if blueprint.section_total > MOST_QUESTIONS:
        yield tr(
            "The exam has {number} questions. The maximum is {maximum}.",
            number=blueprint.section_total,
            maximum=MOST_QUESTIONS,
        )


def _section_faults(sections: Sequence[ExamSection]) -> Iterator[str]:
    titles: Counter[str] = Counter()
    for number, section in enumerate(sections, 1):
        name = quoted(section.label)
        try:
            key = match_key(clean_name(section.title))
        except Malformed:
            name = str(number)
            yield tr("Section {name} needs a short name.", name=name)
        else:
            titles[key] += 1
            if titles[key] == 2:
                yield tr("More than one section has the name {name}.", name=name)
        if not section.skills:
            yield tr("Section {name} has no skills.", name=name)
        if section.questions < 1:
            yield tr("Section {name} has no questions.", name=name)
        if not are_quotas_sound(section.quotas):
            yield tr(
                "In section {name}, each drill may have one share. "
                "Each share must be more than 0%, and the total must be less than 100%.",
                name=name,
            )


def _skill_faults(sections: Sequence[ExamSection], drills: Drills) -> Iterator[str]:
    known = skills_by_name(drills)
    uses = Counter(name for section in sections for name in section.skills)
    if unknown := [quoted(name) for name in uses if name not in known]:
        yield tr("These skills do not exist: {names}.", names=and_list(unknown))
    if twice := [quoted(known[name].title) for name in uses if name in known and uses[name] > 1]:
        yield tr("A skill may be in the exam only once: {names}.", names=and_list(twice))


def _setting_faults(blueprint: Blueprint) -> Iterator[str]:
    for field, (title, least, most) in BOUNDS.items():
        if not least <= getattr(blueprint, field) <= most:
            yield labelled(
                title(),
                tr("Enter a number from {minimum} to {maximum}.", minimum=least, maximum=most),
            )
    tries, apart, span = blueprint.tries, blueprint.days_apart, blueprint.tries_days
    if tries > 1 and 0 < span <= (tries - 1) * apart:
        yield sentences(
            attempt_limit_text(blueprint),
            days_apart_text(blueprint),
            tr("The attempts do not fit in that period."),
        )


class Wait(NamedTuple):
    until: datetime
    rule: str


def next_try(blueprint: Blueprint, earlier: Iterable[datetime]) -> Wait | None:
    starts, waits = sorted(earlier), []
    if starts and blueprint.days_apart:
        waits.append(
            Wait(starts[-1] + timedelta(days=blueprint.days_apart), days_apart_text(blueprint))
        )
    if len(starts) >= blueprint.tries:
        until = starts[-blueprint.tries] + timedelta(days=blueprint.tries_days)
        waits.append(Wait(until, attempt_limit_text(blueprint)))
    return max(waits, default=None)


def days_apart_text(blueprint: Blueprint) -> str:
    return tr_plural(
        "Attempts must be at least {count} day apart.",
        "Attempts must be at least {count} days apart.",
        blueprint.days_apart,
    )


def attempt_limit_text(blueprint: Blueprint) -> str:
    return tr_plural(
        "The maximum number of attempts in {count} day is {attempts}.",
        "The maximum number of attempts in {count} days is {attempts}.",
        blueprint.tries_days,
        attempts=blueprint.tries,
    )
