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
    SIDE_BETS = Message("Side bets")


class Topic(Labelled):
    """The rule sheet's headings, in order."""

    TABLE = Message("Table and bets")
    HANDS = Message("Hands and payouts")
    BLACKJACK = Message("Blackjack")
    DOUBLE = Message("Doubling")
    SPLIT = Message("Splitting")
    FOLLOWERS = Message("Box holders and followers")
    INSURANCE = Message("Insurance")
    BONUSES = Message("Bonuses")
    SIDE_BET = Message("Side bets")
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
    """Writes a worked example, unless the sentence says everything."""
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
    find: Callable[[House], Any] | None = None
    """For a setting of a bonus or a side bet: finds that bonus or bet in a house."""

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
        return self._holder(house) is not None

    def is_at_default(self, house: House) -> bool:
        return bool(self.value_type.write(self.value(house)) == self.default)

    def is_worth_stating(self, house: House) -> bool:
        """A rare rule is stated only by the houses that have it."""
        return self.matters_in(house) and not (self.is_rare and self.is_at_default(house))

    def matters_in(self, house: House) -> bool:
        return self.applies_to(house) and (self.only_if is None or self.only_if.holds(house))

    def value(self, house: House) -> Any:
        return getattr(self._holder(house), self.name)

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
        return is_unconfirmed(house, self.key)

    @property
    def is_rare(self) -> bool:
        """Most houses keep its default, so the editor shows it only on request."""
        return self.default is not None and self.find is None

    def _holder(self, house: House) -> Any:
        if self.find:
            return self.find(house)
        return getattr(house, self.section) if self.section else house


def is_unconfirmed(house: House, key: str) -> bool:
    """Naming a section covers all that is in it."""
    return any(f"{key}.".startswith(f"{each}.") for each in house.to_confirm)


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

    title: Callable[[], str]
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
    rule_sheet: Mapping[Topic, tuple[str | FixedRule | Callable[[House], str], ...]]
    """Its paragraphs under each heading: keys of settings, `OTHER_SETTINGS` and other rules."""
    queries: tuple[Query, ...]
    """Empty only if a dealer's last casino is not worth asking about."""
    clashes: Callable[[Mapping[str, Any]], Iterable[Clash]] = lambda values: ()
    """Finds clashes among the house's values, by key. A value that is unreadable is missing."""

    list_name: str = ""
    """For a bonus or a side bet, the `SectionList` that it is in."""
    id: str = ""
    kind: str = ""

    def is_in(self, house: House) -> bool:
        return self.settings[0].applies_to(house)

    def __post_init__(self) -> None:
        if sum(parts.count(OTHER_SETTINGS) for parts in self.rule_sheet.values()) != 1:
            raise ValueError(f"the rule sheet of {self.name} needs OTHER_SETTINGS exactly once")
        for setting in self.settings:
            if setting.section != self.name:
                raise ValueError(f"{setting.key} does not belong in {self.name}")
            if self.offer and setting.usual is None and setting.default is None:
                raise ValueError(f"{setting.key} needs a usual value or a default")


class ShortForm(NamedTuple):
    """The first release's way to write one entry of a list, as a section of its own.

    It is still written wherever it fits, so that those houses keep their versions.
    """

    name: str
    id: str
    kind: str
    keys: tuple[str, ...]
    check: Callable[[Mapping[str, Any]], None] = lambda written: None
    """Raises `Malformed` for anything else that this form cannot say."""


@dataclass(frozen=True, kw_only=True)
class SectionList:
    """Sections of which a house can have several: its bonuses, or its side bets."""

    name: str
    """Its name in a file, and its attribute of `House`."""
    page: EditorPage
    topic: Topic
    add: Message
    absent: Message
    most: int
    kinds: Mapping[str, Message]
    is_keyed_by_kind: bool
    """If not, a house chooses each id, and gives the kind as a key."""
    short_form: ShortForm
    declare: Callable[[str, str, str], Section]
    """Makes the section with this name, id and kind."""
    shared_rules: tuple[FixedRule, ...] = ()

    def section(self, id_: str, kind: str) -> Section:
        is_short = (id_, kind) == (self.short_form.id, self.short_form.kind)
        return self.declare(self.short_form.name if is_short else f"{self.name}.{id_}", id_, kind)

    def sections_in(self, house: House) -> list[Section]:
        return [
            self.section(each.kind.name if self.is_keyed_by_kind else each.id, each.kind.name)
            for each in getattr(house, self.name)
        ]

    def place_of(self, section: Section) -> tuple[int, str]:
        """What a house's entries are ordered by."""
        return (list(self.kinds).index(section.kind) if self.is_keyed_by_kind else 0), section.id
