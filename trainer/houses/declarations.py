"""The types with which a section of a house file is declared.

The file notation, editor, confirmation screen, rule sheet, questionnaire and comparison all work
from these declarations, and keep no lists of settings of their own.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from trainer.engine.house import House
from trainer.engine.notation import Json
from trainer.houses import kinds
from trainer.houses.edges import Edge
from trainer.houses.kinds import ValueType
from trainer.i18n.messages import ContextMessage, Labelled, Message, tr

OTHER_SETTINGS = "*"
"""Stands in a rule sheet for each of the section's settings that is not named elsewhere."""


class EditorPage(Labelled):
    """The editor's pages, in order."""

    TABLE = ContextMessage("Table", "house editor page")
    BOXES = Message("Boxes")
    DEALER = Message("Dealer")
    MOVES = Message("Double and split")
    INSURANCE = Message("Insurance")
    BONUSES = Message("Bonuses")


class Topic(Labelled):
    """The rule sheet's headings, in order."""

    TABLE = Message("Table and bets")
    HANDS = Message("Hands and payouts")
    BLACKJACK = Message("Blackjack")
    DOUBLE = Message("Doubling")
    SPLIT = Message("Splitting")
    FOLLOWERS = Message("Box holders and followers")
    INSURANCE = Message("Insurance")
    THREE_SEVENS = Message("Three sevens")
    SIDE_BET = Message("Side bet")
    SURRENDER = Message("Surrender")
    DEALER = Message("Dealer's hand")
    CONDUCT = Message("Conduct at the table")


class Condition(NamedTuple):
    """A test of another setting, which decides whether a setting ever comes into play."""

    key: str
    holds: Callable[[House], bool]


WITH_FOLLOWERS = Condition("boxes.positions", lambda house: house.boxes.positions > 1)
WITH_SPLITS = Condition("split.max_hands", lambda house: house.split.max_hands > 1)


class Setting(NamedTuple):
    key: str
    title_message: Message
    value_type: ValueType
    says: Mapping[Any, Message] | Callable[[House], str]
    """A sentence for each option, or a function that writes one."""
    example: Callable[[House], str] | None
    """Writes a worked example. Only a name has none."""
    default: object = None
    """What a house that lacks this setting has, as a file would give it. None if it is required.

    A setting that is added after a release needs one, which must be the old behaviour.
    """
    usual: object = None
    """What the editor fills in when the section is switched on, if not the default.

    It is a value as a file would give it, or a function of the house that returns one.
    """
    changes_payout: bool = False
    """Whether it can change what the same opening bet and cards win or lose."""
    only_if: Condition | None = None
    caution: Message | None = None
    """A warning, where published rules can be read in more than one way."""
    edges: Callable[[House], list[Edge]] = lambda house: []
    is_on_rule_sheet: bool = True

    @property
    def title(self) -> str:
        return self.title_message()

    @property
    def section(self) -> str:
        return self.key.rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    def applies_to(self, house: House) -> bool:
        return not self.section or getattr(house, self.section) is not None

    def matters_in(self, house: House) -> bool:
        return self.applies_to(house) and (self.only_if is None or self.only_if.holds(house))

    def value(self, house: House) -> Any:
        return getattr(getattr(house, self.section) if self.section else house, self.name)

    def starting_value(self, house: House) -> Any:
        """The house's value, or the usual one if the house lacks the section."""
        if self.applies_to(house):
            return self.value(house)
        usual = self.default if self.usual is None else self.usual
        return self.value_type.read(usual(house) if callable(usual) else usual)

    def sentence(self, house: House) -> str:
        return self.says(house) if callable(self.says) else self.says[self.value(house)]()

    def marked_sentence(self, house: House) -> str:
        return marked(self.sentence(house), self.is_unconfirmed(house))

    def worked_example(self, house: House) -> str:
        return self.example(house) if self.example and self.applies_to(house) else ""

    def is_unconfirmed(self, house: House) -> bool:
        return self.key in house.to_confirm or self.section in house.to_confirm


def choice(key: str, title: Message, says: Mapping[Any, Message], **traits: Any) -> Setting:
    """Declares a setting whose values are an enum's members, each with its sentence."""
    options: Any = type(next(iter(says)))
    if set(says) != set(options):
        raise ValueError(f"{key} needs a sentence for every option")
    return Setting(key, title, kinds.choice(options), says, **traits)


def flag(key: str, title: Message, *, yes: Message, no: Message, **traits: Any) -> Setting:
    return Setting(key, title, kinds.FLAG, {True: yes, False: no}, **traits)


def marked(text: str, is_unconfirmed: bool) -> str:
    return tr("{rule} (To be confirmed.)", rule=text) if is_unconfirmed else text


class Offer(NamedTuple):
    """The words for a section that a house may leave out."""

    title: Message
    absent: Message
    """The rule in a house without the section."""
    caution: Message | None = None


class FixedRule(NamedTuple):
    """A paragraph of the rule sheet that no setting changes."""

    text: Message
    applies: Callable[[House], object] = lambda house: True


class Reply(NamedTuple):
    label: Message | str
    """A `str` is the same in every language."""
    settings: Json

    @property
    def text(self) -> str:
        return self.label if isinstance(self.label, str) else self.label()


class Query(NamedTuple):
    """A question about a dealer's last casino."""

    name: str
    question: Message
    replies: Mapping[str, Reply]
    """By an id. The name and these ids are stored, so they never change."""
    is_asked_last: bool = False


def replies_for(key: str, *options: tuple[str, Message | str, object]) -> dict[str, Reply]:
    """Replies that each give one setting a value, from their ids, labels and values."""
    section, name = key.split(".")
    return {id_: Reply(label, {section: {name: value}}) for id_, label, value in options}


class Clash(NamedTuple):
    """A fault in a setting that is readable, but does not fit with another."""

    key: str
    cause: str
    other_key: str
    """The setting that could be changed instead, or `key` again."""


@dataclass(frozen=True, kw_only=True)
class Section:
    name: str
    """Its name in a file, and its attribute of `House`."""
    build: Callable[..., Any]
    """The engine's class for it, which has a field for each setting."""
    page: EditorPage
    offer: Offer | None = None
    settings: tuple[Setting, ...]
    rule_sheet: Mapping[Topic, tuple[str | FixedRule, ...]]
    """Its paragraphs under each heading: fixed rules, keys of settings and `OTHER_SETTINGS`."""
    queries: tuple[Query, ...]
    """Empty only if a dealer's last casino is not worth asking about."""
    clashes: Callable[[Mapping[str, Any]], Iterable[Clash]] = lambda values: ()
    """Finds clashes among the house's values, by key. A value that is unreadable is missing."""

    def __post_init__(self) -> None:
        if sum(parts.count(OTHER_SETTINGS) for parts in self.rule_sheet.values()) != 1:
            raise ValueError(f"the rule sheet of {self.name} needs OTHER_SETTINGS exactly once")
        for setting in self.settings:
            if setting.section != self.name:
                raise ValueError(f"{setting.key} does not belong in {self.name}")
            if self.offer and setting.usual is None and setting.default is None:
                raise ValueError(f"{setting.key} needs a usual value or a default")
