"""Finding a house from what a user calls it: a built-in name, a TOML file, or its settings."""

import re
import tomllib
from collections.abc import Callable, Mapping
from contextlib import suppress
from decimal import Decimal
from functools import cache
from pathlib import Path

from trainer.base.errors import Malformed
from trainer.base.names import match_key
from trainer.base.text_files import check_nesting, read_text_file
from trainer.engine.house import House
from trainer.engine.reading import did_you_mean, unexpected, within
from trainer.houses.notation import extend, read_house, write_house
from trainer.i18n.formats import or_list
from trainer.i18n.messages import tr
from trainer.i18n.prose import labelled, quoted, sentences

LARGEST_HOUSE_FILE = 64 * 1024
LONGEST_EXTENDS_CHAIN = 8
DEFAULT_HOUSE = "trilux"

OwnHouses = Callable[[], Mapping[str, House]]

_BUILT_IN = (DEFAULT_HOUSE, "hole-card", "three-sevens", "harbour-lights", "red-canyon")
_FOLDER = Path(__file__).parent


@cache
def built_in_houses() -> Mapping[str, House]:
    """Each is a TOML file beside this module."""
    return {name: read_house(_parse_built_in(_FOLDER / f"{name}.toml")) for name in _BUILT_IN}


def _parse_built_in(file: Path) -> dict[str, object]:
    """These files are UTF-8. Guessing their encoding would slow every start."""
    return tomllib.loads(file.read_text(encoding="utf-8"), parse_float=Decimal)


def short_name(name: str) -> str:
    """`Hole Card 6:5` as `hole-card-6-5`. Two houses with one short name are one house."""
    return "-".join(re.findall(r"\w+", match_key(name))) or name


def find_house(reference: object, own: OwnHouses = dict) -> House:
    """`own` gives a site's houses by their short names, and is called only if it is needed."""
    if isinstance(reference, str) and (house := built_in_houses().get(reference.strip().lower())):
        return house
    if not isinstance(reference, str | Mapping):
        raise Malformed(
            labelled(
                "house", str(unexpected(tr("A name, a file or settings are needed."), reference))
            )
        )
    settings = _settings(reference, Path(), (), own)
    with within(tr("House file {file}", file=reference) if isinstance(reference, str) else "house"):
        return read_house(settings)


def house_reference(house: House) -> object:
    """What `find_house` turns back into this house on any PC: a built-in name, or the settings."""
    names = (name for name, built_in in built_in_houses().items() if built_in == house)
    return next(names, None) or write_house(house)


def _settings(
    reference: str | Mapping[str, object],
    folder: Path,
    extended_by: tuple[Path | None, ...],
    own: OwnHouses,
) -> Mapping[str, object]:
    if not isinstance(reference, str):
        file, settings = None, dict(reference)
    elif isinstance(found := _house_or_file(reference, folder, own), House):
        return write_house(found)
    else:
        file = found
        if any(other and file.samefile(other) for other in extended_by):
            raise Malformed(
                tr("The file {file} extends itself, directly or through other files.", file=file)
            )
        settings, folder = _parse(file), file.parent
    if (parent := settings.pop("extends", None)) is None:
        return settings
    with within(
        labelled(tr("House file {file}", file=file), "extends") if file else "house: extends"
    ):
        if not isinstance(parent, str | Mapping):
            raise Malformed(
                str(unexpected(tr("The name or the file of a house is needed."), parent))
            )
        if len(extended_by) >= LONGEST_EXTENDS_CHAIN:
            raise Malformed(
                tr(
                    "Houses may extend each other only {maximum} times in a row.",
                    maximum=LONGEST_EXTENDS_CHAIN,
                )
            )
        return extend(_settings(parent, folder, (*extended_by, file), own), settings)


def _house_or_file(reference: str, folder: Path, own: OwnHouses) -> House | Path:
    if house := built_in_houses().get(reference.strip().lower()):
        return house
    file = folder / reference
    with suppress(OSError):
        if file.is_file():
            return file
    if reference.lower().endswith(".toml") and reference.isprintable() and len(reference) < 500:
        raise Malformed(tr("The house file {file} does not exist.", file=file))
    named = {**built_in_houses(), **own()}
    in_full = {short_name(house.name): house for house in built_in_houses().values()}
    if house := (in_full | named).get(short_name(reference)):
        return house
    names = [name for name in named if not re.fullmatch("[0-9a-f]{8}", name)]
    raise Malformed(
        sentences(
            tr("There is no house {name}.", name=quoted(reference)),
            did_you_mean(reference, names),
            tr("Use a TOML file, or one of these: {names}.", names=or_list(names)),
        )
    )


def _parse(file: Path) -> dict[str, object]:
    with within(tr("House file {file}", file=file)):
        text = read_text_file(file, LARGEST_HOUSE_FILE)
        check_nesting(text)
        try:
            return tomllib.loads(text, parse_float=_decimal)
        except tomllib.TOMLDecodeError as error:
            raise Malformed(
                tr("This is not valid TOML. Details: {details}.", details=error)
            ) from None
        except (ValueError, ArithmeticError):
            raise Malformed(tr("A number in the file is too long.")) from None
        except RecursionError:
            raise Malformed(tr("The file has too many levels of brackets.")) from None


def _decimal(text: str) -> Decimal | str:
    """Many write five thousand as 5.000. Kept as text, it is refused as an unclear amount."""
    number = Decimal(text)
    return str(number) if re.fullmatch(r"[1-9][0-9]*\.[0-9]{3}", str(number)) else number
