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
from trainer.i18n.prose import listed, quoted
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
        raise Refused(f"A set with a code has {listed(COUNTS, 'or')} questions.")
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
        raise Refused(f"{code} fits more than one set on this PC, so ask for a new code.")
    if not fitting:
        raise Refused(
            f"This PC does not have the rules that {code} was made with. "
            "It needs the same house rules, and the same version of Dealer Trainer."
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
        raise Malformed(f"A code has {_LENGTH} characters, and this has {len(letters)}.")
    if stray := next((letter for letter in letters if letter not in ALPHABET), None):
        raise Malformed(f"No code has {quoted(stray)} in it, so check that character.")
    digits = [ALPHABET.index(letter) for letter in letters]
    if digits[-1] != _check(digits[:-1]):
        raise Malformed("That code has a slip in it, so check each character and their order.")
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
