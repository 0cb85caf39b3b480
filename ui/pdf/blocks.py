"""A document's blocks, and the pagination of the strips that they are cut into."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


class Heading(NamedTuple):
    text: str


class Text(NamedTuple):
    text: str


class SmallPrint(NamedTuple):
    text: str


class GridColumn(NamedTuple):
    title: str
    share: float = 1
    is_figure: bool = False
    is_turned: bool = False
    """Whether the title runs upwards, so that the column can be narrow."""


class Shaded(NamedTuple):
    text: str
    fill_colour: str


class Grid(NamedTuple):
    columns: Sequence[GridColumn]
    rows: Sequence[Sequence[str | Shaded]]
    rows_on_a_page: int = 0
    """The lettering shrinks until this many rows fit on a page, under a heading and a legend."""


class Legend(NamedTuple):
    entries: Sequence[tuple[Shaded, str]]
    """Each pair is a cell as a grid shows it, and its meaning."""


class Figures(NamedTuple):
    pairs: Sequence[tuple[str, str]]
    """Each pair is a value and its caption."""


class Pictures(NamedTuple):
    height_mm: float
    painters: Sequence[tuple[str, Callable[[QPainter, QRectF], None]]]
    """Each pair is a title and the function that paints under it, in screen pixels."""


class SignatureLines(NamedTuple):
    captions: Sequence[str]


class Blanks(NamedTuple):
    """Labels side by side, each followed by a line to write on."""

    labels: Sequence[str]


class Together(NamedTuple):
    """Blocks that stay on one page, if a page can hold them."""

    blocks: Sequence["Block"]


class PageBreak(NamedTuple):
    pass


Block = (
    Heading
    | Text
    | SmallPrint
    | Grid
    | Legend
    | Figures
    | Pictures
    | SignatureLines
    | Blanks
    | Together
    | PageBreak
)


class Strip(NamedTuple):
    """A band across the page that is never cut. It paints from its own top left corner."""

    height: float
    paint: Callable[[QPainter], None]
    space_above: float = 0
    stays_with_next: bool = False
    header: "Strip | None" = None
    """Repeated above this strip when it opens a page."""
    opens_page: bool = False


Page = list[tuple[float, Strip]]
"""Each strip with how far down it starts."""


def paginate(strips: Iterable[Strip], height: float) -> list[Page]:
    pages: list[Page] = [[]]
    for group in _groups(strips, height):
        if pages[-1] and (group[0].opens_page or _bottom(pages[-1]) + height_of(group) > height):
            header = group[0].header
            pages.append([(0, header)] if header else [])
        page = pages[-1]
        for strip in group:
            page.append((_bottom(page) + strip.space_above if page else 0, strip))
    return pages


def _groups(strips: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    """Group the strips that must stay on one page, unless no page could hold them."""
    group: list[Strip] = []
    for strip in strips:
        if group and (
            strip.opens_page or not group[-1].stays_with_next or height_of([*group, strip]) > height
        ):
            yield group
            group = []
        group.append(strip)
    if group:
        yield group


def height_of(group: Iterable[Strip]) -> float:
    return sum(strip.space_above + strip.height for strip in group)


def _bottom(page: Page) -> float:
    top, last = page[-1]
    return top + last.height
