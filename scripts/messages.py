"""Writes the template, brings each catalogue up to it, and compiles them.

Run it after changing any message or translation.
"""

from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = ROOT / "trainer" / "i18n" / "messages.pot"
CATALOGUES = TEMPLATE.with_name("catalogues")
KEYWORDS: dict[str, Any] = {
    "tr": (1,),
    "tr_context": ((1, "c"), 2),
    "tr_plural": (1, 2),
    "Message": (1,),
    "ContextMessage": (1, (2, "c")),
}
_HEADER = b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n'


def source_files() -> list[Path]:
    files = (file for top in ("trainer", "drills", "ui") for file in (ROOT / top).rglob("*.py"))
    return sorted(files, key=Path.as_posix)


def template() -> bytes:
    """It has no dates and no line numbers, so that it changes only when a message does."""
    catalogue, written = Catalog(), BytesIO()
    for file in source_files():
        place = [(file.relative_to(ROOT).as_posix(), 0)]
        for _, text, notes, context in extract_from_file(
            "python", file, KEYWORDS, ["Translators:"]
        ):
            catalogue.add(text, locations=place, auto_comments=notes, context=context)
    write_po(written, catalogue, width=0, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue()


def read_catalogue(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def update(file: Path) -> None:
    """A message whose English has changed loses its translation, so that none is silently wrong."""
    catalogue = read_catalogue(file)
    catalogue.update(read_catalogue(TEMPLATE), no_fuzzy_matching=True, update_creation_date=False)
    with file.open("wb") as stream:
        write_po(stream, catalogue, width=0, ignore_obsolete=True, no_location=True)
    with file.with_suffix(".mo").open("wb") as stream:
        write_mo(stream, catalogue)


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
    for each in CATALOGUES.glob("*.po"):
        update(each)
