"""Short codes that give a whole class the same set, with no network.

Three characters hold the count and the seed, four are a fingerprint of the rules and the drill,
and the last is a check. A PC finds the house and the drill by trying the ones that it has.
"""

import hashlib
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from trainer.base.errors import Malformed, Refused
from trainer.engine.house import House
from trainer.houses.catalogue import built_in_houses, house_reference
from trainer.i18n.formats import or_list
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import quoted
from trainer.questions.model import Drills
from trainer.questions.sets import MIXED, QuestionSet, drills_named, offered_drills
from trainer.records.house_versions import version_of

ALPHABET = "2346789CDFHJKLMNPRTVWXY"
"""No look-alikes, and no vowels to spell words with. The check needs a prime number of them."""
COUNTS = (5, 10, 20, 30, 50, 100)

_BASE = len(ALPHABET)
_HEAD, _FINGERPRINT, _LENGTH = 3, 4, 8
_SEEDS = _BASE**_HEAD // len(COUNTS)


class CodedSet(NamedTuple):
    code: str
    questions: QuestionSet
    length: int


def make_set(
    drills: Drills, houses: Sequence[House], house: House, drill: str, count: int, chance: Random
) -> CodedSet:
    """With a seed whose code fits nothing else among `houses` and the built-in ones."""
    if count not in COUNTS:
        raise Refused(tr("A set with a code must have {counts} questions.", counts=or_list(COUNTS)))
    while True:
        seed = chance.randrange(_SEEDS)
        head = _digits(seed * len(COUNTS) + COUNTS.index(count), _HEAD)
        body = head + _fingerprint(drills, version_of(house), house, drill, head)
        if len(list(_fitting(drills, [house, *houses], body))) == 1:
            code = _written([*body, _check(body)])
            return CodedSet(code, QuestionSet(drills, house, drill, str(seed)), count)


def read_code(drills: Drills, houses: Sequence[House], typed: str) -> CodedSet:
    digits = _read_digits(typed)
    code, body = _written(digits), digits[:-1]
    fitting = list(_fitting(drills, houses, body))
    if len(fitting) > 1:
        raise Refused(
            tr(
                "The code {code} matches more than one question set on this PC. "
                "Ask for a new code.",
                code=code,
            )
        )
    if not fitting:
        raise Refused(
            tr(
                "This PC does not have the rules for the code {code}. "
                "It needs the same house rules and the same version of Dealer Trainer as the PC "
                "that made the code.",
                code=code,
            )
        )
    [(house, drill)] = fitting
    head = sum(digit * _BASE**place for place, digit in enumerate(body[:_HEAD]))
    seed, count_place = divmod(head, len(COUNTS))
    return CodedSet(code, QuestionSet(drills, house, drill, str(seed)), COUNTS[count_place])


def command_for(coded: CodedSet, own: Mapping[str, House]) -> str:
    """The command that prints the same questions."""
    questions = coded.questions
    house = house_reference(questions.house)
    if not isinstance(house, str):
        names = (name for name, each in own.items() if each == questions.house)
        house = next(names, "HOUSE.toml")
    return (
        f"dealer-trainer questions --house {house} --drill {questions.drill} "
        f"--count {coded.length} --seed {questions.seed}"
    )


def _read_digits(typed: str) -> list[int]:
    letters = [
        letter
        for letter in unicodedata.normalize("NFKC", typed).upper()
        if not letter.isspace() and unicodedata.category(letter) != "Pd"
    ]
    if len(letters) != _LENGTH:
        raise Malformed(
            tr_plural(
                "A code has {length} characters, but you typed {count} character. Check the code.",
                "A code has {length} characters, but you typed {count} characters. Check the code.",
                len(letters),
                length=_LENGTH,
            )
        )
    if stray := next((letter for letter in letters if letter not in ALPHABET), None):
        raise Malformed(
            tr("Codes never contain {character}. Check that character.", character=quoted(stray))
        )
    digits = [ALPHABET.index(letter) for letter in letters]
    if digits[-1] != _check(digits[:-1]):
        raise Malformed(
            tr("This code is not valid. Check each character and the order of the characters.")
        )
    return digits


def _fitting(
    drills: Drills, houses: Iterable[House], body: list[int]
) -> Iterator[tuple[House, str]]:
    known = {version_of(house): house for house in (*houses, *built_in_houses().values())}
    for version, house in known.items():
        for drill in (MIXED, *(each.name for each in offered_drills(drills, house))):
            if _fingerprint(drills, version, house, drill, body[:_HEAD]) == body[_HEAD:]:
                yield house, drill


def _fingerprint(
    drills: Drills, version: str, house: House, drill: str, head: list[int]
) -> list[int]:
    """It covers the head, so two houses that clash under one code do not under the next."""
    chosen = drills_named(drills, house, drill)
    skills = sorted(skill.name for each in chosen for skill in each.skills_for(house))
    words = "|".join((version, drill, *map(str, head), *skills))
    return _digits(int.from_bytes(hashlib.sha256(words.encode()).digest()), _FINGERPRINT)


def _check(body: list[int]) -> int:
    """Each place has its own weight, so one wrong character or any one swap changes the sum."""
    return sum(weight * digit for weight, digit in enumerate(body, 1)) % _BASE


def _digits(number: int, count: int) -> list[int]:
    return [number // _BASE**place % _BASE for place in range(count)]


def _written(digits: list[int]) -> str:
    letters = "".join(ALPHABET[digit] for digit in digits)
    return f"{letters[: _LENGTH // 2]} {letters[_LENGTH // 2 :]}"
