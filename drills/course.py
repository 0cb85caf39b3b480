"""The default course. A house leaves out the skills, and the units, that it has no use for."""

from drills.registry import DRILLS
from trainer.course.units import Course, Subject, Unit, UnitKind
from trainer.i18n.messages import Message


def _skills(id_: str, title: Message, *parts: str) -> Unit:
    """Each of the `parts` names a family of skills, or one of the first week's drills."""
    skills = tuple(
        skill.name
        for part in parts
        for drill in DRILLS.values()
        for skill in drill.skills
        if part == (drill.name if drill.is_first_week else skill.family and skill.family.name)
    )
    return Unit(UnitKind.SKILLS, Subject(id_, title, skills))


DEFAULT_COURSE = Course(
    (
        _skills("counting", Message("Count hands"), "totals"),
        _skills("chips", Message("Read chips and give change"), "chips"),
        _skills("dealer", Message("Draw or stand"), "dealer"),
        _skills("hands", Message("Win, lose or push"), "hands"),
        _skills("blackjack", Message("Pay a blackjack"), "blackjack"),
        _skills(
            "doubles", Message("Doubles, splits and followers"), "doubles", "splits", "following"
        ),
        _skills("insurance", Message("Offer and pay insurance"), "insurance"),
        _skills("extras", Message("Side bets and bonuses"), "side-bet", "sevens"),
        _skills("requests", Message("Answer players' requests"), "requests"),
        Unit(UnitKind.CALLED_SHOES),
        Unit(UnitKind.SHOES, amount=3),
        Unit(UnitKind.MOCK),
    )
)
