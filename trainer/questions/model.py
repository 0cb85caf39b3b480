"""Drills, skills and questions. A question is a table, a prompt and the calls on offer."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from enum import IntEnum, StrEnum
from random import Random
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from trainer.base.errors import Refused
from trainer.engine.house import Chip, House, Limits
from trainer.engine.money import Cents
from trainer.engine.notation import Json
from trainer.engine.table import Box, Move, Table, WagerRef
from trainer.houses.declarations import Topic
from trainer.i18n.messages import ContextMessage, Message, tr

_STAGING_ATTEMPTS = 300


class Call(StrEnum):
    PAY = "pay"
    TAKE = "take"
    PUSH = "push"
    DRAW = "draw"
    STAND = "stand"
    INSURE = "insure"
    ADD = "add"
    ALLOW = "allow"
    REFUSE = "refuse"
    INSPECTOR = "inspector"
    TOTAL = "total"
    SOFT = "soft"
    TOO_MANY = "too-many"
    VALUE = "value"
    COUNT = "count"
    CHANGE = "change"
    SETTLE = "settle"
    OFFER = "offer"
    PEEK = "peek"
    PLAY_ON = "play-on"
    CARD = "card"
    NEXT_HAND = "next-hand"

    @property
    def label(self) -> str:
        """The usual label of its button. A question may have its own: see `Framing.label`."""
        return _CALL_LABELS[self]()

    @property
    def has_amount(self) -> bool:
        return self in (Call.PAY, Call.TAKE, Call.INSURE, Call.ADD, Call.VALUE, Call.CHANGE)

    @property
    def has_number(self) -> bool:
        return self in (Call.TOTAL, Call.SOFT, Call.COUNT, Call.SETTLE)


_CALL_LABELS = {
    Call.PAY: ContextMessage("Pay", "dealer's action"),
    # Translators: The dealer collects a losing bet.
    Call.TAKE: ContextMessage("Take", "dealer's action"),
    # Translators: A tie. The bet is neither paid nor taken.
    Call.PUSH: ContextMessage("Push", "dealer's action"),
    # Translators: The dealer takes another card.
    Call.DRAW: ContextMessage("Draw", "dealer's action"),
    Call.STAND: ContextMessage("Stand", "dealer's action"),
    Call.INSURE: ContextMessage("Insure", "dealer's action"),
    Call.ADD: ContextMessage("Add", "dealer's action"),
    Call.ALLOW: ContextMessage("Allow", "dealer's action"),
    Call.REFUSE: ContextMessage("Refuse", "dealer's action"),
    Call.INSPECTOR: Message("Call the inspector"),
    Call.TOTAL: ContextMessage("Total", "value of a hand"),
    Call.SOFT: Message("Soft total"),
    Call.TOO_MANY: ContextMessage("Bust", "value of a hand"),
    Call.VALUE: Message("Stack value"),
    Call.COUNT: Message("Number of chips"),
    Call.CHANGE: Message("Give change"),
    Call.SETTLE: Message("Settle box"),
    Call.OFFER: Message("Make the offer"),
    # Translators: The dealer looks at the hole card without showing it.
    Call.PEEK: ContextMessage("Peek", "dealer's action"),
    Call.PLAY_ON: ContextMessage("Continue", "dealer's action"),
    Call.CARD: Message("Give a card"),
    Call.NEXT_HAND: Message("Go to the next hand"),
}
SETTLING_CALLS = (Call.PAY, Call.TAKE, Call.PUSH)


class Answer(NamedTuple):
    call: Call
    amount: Cents = 0
    number: int = 0
    """A box, a count of chips, or a hand's total, a soft one by its high figure."""

    @classmethod
    def settling(cls, net: Cents) -> "Answer":
        """The call that gives a player this gain."""
        return cls(Call.PAY if net > 0 else Call.TAKE if net < 0 else Call.PUSH, abs(net))

    @property
    def net(self) -> Cents | None:
        """The player's gain, for a call that settles."""
        if self.call not in SETTLING_CALLS:
            return None
        return -self.amount if self.call is Call.TAKE else self.amount


class Difficulty(IntEnum):
    ROUND_BETS = 1
    ODD_BETS = 2
    MIXED_STACKS = 3
    FULL_TABLE = 4


DIFFICULTY_MIX = tuple(map(Difficulty, (3, 2, 4, 3, 1, 4, 2, 3)))
"""The spread in a set and in an exam, ordered so that any stretch of it is much like the whole."""


class Situation(NamedTuple):
    table: Table
    ask: Json
    """What is asked about the table. Each drill has its own keys."""
    settled: frozenset[WagerRef] = frozenset()
    """The wagers already paid or taken."""

    @property
    def house(self) -> House:
        return self.table.house

    @property
    def box(self) -> Box:
        """The box that is asked about."""
        return self.table.box(self.ask["box"])

    @property
    def has_peeked(self) -> bool:
        """Whether the dealer has looked at the hole card, and left it face down."""
        return bool(self.ask.get("peeked")) and self.table.hole_card_is_down

    def after_the_peek(self) -> "Situation":
        """Notes the peek in `ask`, since the cards alone cannot show it."""
        return self.with_ask(peeked=True) if self.table.hole_card_is_down else self

    def with_ask(self, **changes: object) -> "Situation":
        return self._replace(ask={**self.ask, **changes})

    def with_box(self, box: Box) -> "Situation":
        boxes = tuple(box if each.number == box.number else each for each in self.table.boxes)
        return self._replace(table=self.table._replace(boxes=boxes))

    def in_house(self, house: House) -> "Situation":
        return self._replace(table=self.table._replace(house=house))


class Framing(NamedTuple):
    """How a situation is put to the trainee."""

    prompt: str
    hint: str
    calls: tuple[Call, ...]
    marked: tuple[WagerRef, ...] = ()
    """The bets asked about. With none, the question is about the dealer's hand."""
    take_needs_amount: bool = False
    marked_once_answered: tuple[WagerRef, ...] | None = None
    """Set where finding the bets is the question. Until then, only `marked` is."""
    chips_hint: str = ""
    """Replaces `hint` when an amount must be given in chips. Empty if no call takes an amount."""
    labels: Mapping[Call, Message] = MappingProxyType({})
    """For the calls whose usual label does not say what they mean in this question."""

    signal: Move | None = None
    """What the holder of the marked box shows by hand."""
    beside: tuple[tuple[WagerRef, Cents], ...] = ()
    """Chips that lie beside a bet."""
    marks_dealer_once_answered: bool = False
    may_look_closer: bool = False
    """Whether the trainee can bring any bet into the close-up, to count it."""
    as_stacked: tuple[Chip, ...] = ()
    """The marked stack from its lowest chip, if it is not as a dealer would cut the amount."""
    counted_chip: Cents = 0
    """For a number of chips: their value, so that they can be clicked in place of typed."""

    def label(self, call: Call) -> str:
        return self.labels[call]() if call in self.labels else call.label


class Working(NamedTuple):
    """One labelled step of the arithmetic that feedback shows."""

    label: str
    sum: str


class Explanation(NamedTuple):
    rule: str
    working: tuple[Working, ...]
    topic: Topic
    settings: tuple[str, ...] = ()
    """The keys of the house settings that `rule` states."""


class Mistake(NamedTuple):
    code: str
    """Stored with the answer, so it never changes."""
    title_message: Message
    sentence_message: Message | str
    """A `str` is already translated."""

    @property
    def title(self) -> str:
        return self.title_message()

    @property
    def sentence(self) -> str:
        return _translated(self.sentence_message)


class Slip(NamedTuple):
    """The answer that a known mistake would give."""

    mistake: Mistake
    answer: Answer | None


class Restage(Exception):
    """The cards did not fall as a skill needs. Staging starts again."""


class Family(NamedTuple):
    """A group of skills, which reports show under one short heading."""

    name: str
    title_message: Message | str
    """A `str` is already translated."""

    @property
    def title(self) -> str:
        return _translated(self.title_message)


def _translated(text: Message | str) -> str:
    return text if isinstance(text, str) else text()


class Skill(NamedTuple):
    name: str
    """Stored with the answer, and unique among all drills."""
    title_message: Message
    target_seconds: int
    stage: Callable[[House, Difficulty, Random], Situation]
    """One attempt, which may raise `Restage`."""
    is_offered: Callable[[House], bool] = lambda house: True
    weight: int = 1
    procedure_message: Message | None = None
    """The point of procedure that it rests on, where houses do not publish one."""
    family: Family | None = None
    is_about_limits: bool = False
    """If so, it moves between the house's tables. Other skills stay at the run's own table."""

    @property
    def title(self) -> str:
        return self.title_message()

    @property
    def procedure(self) -> str:
        return self.procedure_message() if self.procedure_message else ""


def in_family(family: Family, *skills: Skill) -> tuple[Skill, ...]:
    return tuple(skill._replace(family=family) for skill in skills)


LessonLine: TypeAlias = Message | Callable[[House], str]
Lessons: TypeAlias = Mapping[str, tuple[LessonLine, ...]]
"""The few lines of each skill's lesson, by the skill's name."""


def write_lines(lines: Iterable[LessonLine], house: House) -> tuple[str, ...]:
    """The lines as they read in this house. One that comes out empty is left out."""
    written = (line() if isinstance(line, Message) else line(house) for line in lines)
    return tuple(filter(None, written))


def _asked_once(situation: Situation, chance: Random) -> None:
    return None


class Drill(NamedTuple):
    name: str
    title_message: Message
    blurb_message: Message
    emblem: str
    """The cards that stand for the drill on the home screen."""
    skills: tuple[Skill, ...]
    frame: Callable[[Situation], Framing]
    key: Callable[[Situation], Answer | None]
    """What the engine says. None only when the table's house has no such wager."""
    explain: Callable[[Situation], Explanation]
    slips: Callable[[Situation], Iterable[Slip]]
    """Likeliest first, since two mistakes can give one answer."""
    mistakes: tuple[Mistake, ...]
    lessons: Lessons = MappingProxyType({})
    exam_questions: int = 0
    """The size of its section in the default exam."""
    is_offered: Callable[[House], bool] = lambda house: True
    is_first_week: bool = False
    """Groundwork for beginners, which the mixed drill and the default exam leave out."""
    is_optional: bool = False
    """Work beyond a dealer's own, which the mixed drill and the default exam leave out too."""
    carry_on: Callable[[Situation, Random], Situation | None] = _asked_once
    """For a drill that asks about one hand card by card: the table after its next card."""
    examined_with: str = ""
    """Another drill, from whose section of the default exam it takes its `exam_questions`."""
    is_only_in_a_shoe: bool = False
    """It has no situations of its own, and is asked between the steps of a dealt round."""

    @property
    def title(self) -> str:
        return self.title_message()

    @property
    def blurb(self) -> str:
        return self.blurb_message()

    @property
    def is_core(self) -> bool:
        return not (self.is_first_week or self.is_optional)

    @property
    def goes_card_by_card(self) -> bool:
        return self.carry_on is not _asked_once

    def teach(self, skill: str, house: House) -> tuple[str, ...]:
        return write_lines(self.lessons[skill], house)

    def skills_for(self, house: House) -> tuple[Skill, ...]:
        if self.is_only_in_a_shoe or not self.is_offered(house):
            return ()
        return tuple(skill for skill in self.skills if skill.is_offered(house))


Drills: TypeAlias = Mapping[str, Drill]


def skills_by_name(drills: Drills) -> dict[str, Skill]:
    return {skill.name: skill for drill in drills.values() for skill in drill.skills}


def drills_by_skill(drills: Drills) -> dict[str, Drill]:
    return {skill.name: drill for drill in drills.values() for skill in drill.skills}


def mistake_titles(drills: Drills) -> dict[str, str]:
    return {mistake.code: mistake.title for drill in drills.values() for mistake in drill.mistakes}


class Question(NamedTuple):
    drill: Drill
    skill: str
    difficulty: Difficulty
    situation: Situation
    key: Answer

    @property
    def table(self) -> Table:
        return self.situation.table

    @property
    def framing(self) -> Framing:
        return self.drill.frame(self.situation)

    @property
    def current_key(self) -> Answer:
        """The right answer. It differs from `key` if an older version stored a wrong one."""
        return self.drill.key(self.situation) or self.key

    @property
    def explanation(self) -> Explanation:
        return self.drill.explain(self.situation)

    @property
    def traps(self) -> set[str]:
        """The codes of the known mistakes that would give a wrong answer here."""
        slips = self.drill.slips(self.situation)
        return {slip.mistake.code for slip in slips if slip.answer not in (None, self.key)}

    @property
    def skill_title(self) -> str:
        titles = (skill.title for skill in self.drill.skills if skill.name == self.skill)
        return next(titles, self.skill)

    @property
    def marked_stake(self) -> Cents:
        return sum(map(self.table.stake, self.framing.marked))


def make_question(
    drill: Drill,
    skill: Skill,
    house: House,
    difficulty: Difficulty,
    chance: Random,
    limits: Limits | None = None,
) -> Question:
    """It is set at the table with these `limits`, unless the skill needs another."""
    staged_in = house
    if limits and house.limits[1:] and not skill.is_about_limits:
        one_table = replace(house, limits=(limits,))
        staged_in = (
            one_table if drill.is_offered(one_table) and skill.is_offered(one_table) else house
        )
    for _ in range(_STAGING_ATTEMPTS):
        try:
            situation = skill.stage(staged_in, difficulty, chance).in_house(house)
        except Restage:
            continue
        if key := drill.key(situation):
            return Question(drill, skill.name, difficulty, situation, key)
    raise Refused(
        tr(
            "The rules of {house} allow no question on the skill “{skill}”.",
            house=house.name,
            skill=skill.title,
        )
    )


def next_in_hand(question: Question, chance: Random) -> Question | None:
    """The question that must come straight after this one, if its hand goes on."""
    situation = question.drill.carry_on(question.situation, chance)
    key = situation and question.drill.key(situation)
    return question._replace(situation=situation, key=key) if situation and key else None


def procedures(drills: Drills, house: House | None = None) -> list[Skill]:
    """The skills that rest on an unpublished point: all of them, or those that a house offers."""
    return [
        skill
        for drill in drills.values()
        for skill in (drill.skills_for(house) if house else drill.skills)
        if skill.procedure_message
    ]
