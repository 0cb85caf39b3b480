"""The page where a trainee picks a drill."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.cards import parse_cards
from trainer.engine.house import House
from trainer.i18n.formats import percent_text, seconds_text
from trainer.i18n.messages import tr, tr_plural
from trainer.practice.choices import RUN_LENGTHS, Choices
from trainer.questions.model import Drill, Drills
from trainer.questions.sets import MIXED, offered_drills
from trainer.reports.progress import Progress, Tally
from ui.app.screen import Screen
from ui.charts.daily import DailyCharts
from ui.table.emblem import CardsView
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, Pressable, keyed_button, shortcut
from ui.widgets.choice import Choice
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import SPACE, Grow, column, grid, row
from ui.widgets.meter import Meter, accuracy_colour
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized

_WITHOUT_NUM_LOCK = ("End", "Down", "PgDown", "Left", "Clear", "Right", "Home", "Up", "PgUp")
_DRILL_KEYS = [(str(at), f"Num+{name}") for at, name in enumerate(_WITHOUT_NUM_LOCK, 1)]
"""The keys of the first nine drills. Later ones are reached with Tab or the mouse."""
_MOST_ACROSS = 6


def drill_keys(drills: Drills, house: House) -> Iterator[tuple[Drill, Sequence[str]]]:
    """They are counted among all drills, so that a drill has the same key in every house."""
    numbered = [each for each in drills.values() if not each.is_only_in_a_shoe]
    for drill in offered_drills(drills, house):
        index = numbered.index(drill)
        yield drill, _DRILL_KEYS[index] if index < len(_DRILL_KEYS) else ()


def bind_drill(
    owner: QWidget, drill: Drill, keys: Sequence[str], start: Callable[[], object]
) -> None:
    for key in keys:
        shortcut(owner, key, start, drill.title if key == keys[0] else "")


class DrillTile(Pressable):
    def __init__(self, drill: Drill, key: str) -> None:
        super().__init__(drill.title)
        self._meter = Meter(tr("Recent accuracy"))
        self.accuracy = Label(" ", "small", wrap=True)
        self._speed = Label(role="small")
        hint = Label(key, "muted")
        hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(
            column(
                row(sized(CardsView(parse_cards(drill.emblem)), 84, 56), SPACE, hint),
                column(
                    Label(drill.title, "strong", wrap=True),
                    Label(drill.blurb, "small", wrap=True),
                    gap=2,
                ),
                SPACE,
                self._meter,
                row(Grow(self.accuracy), self._speed, gap=4),
                gap=9,
                margin=(12, 12),
            )
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_tally(self, recent: Tally) -> None:
        if recent.percent is None:
            self.accuracy.say(tr("Not tried yet"), colours.MUTED)
        else:
            self.accuracy.say(
                tr("{percent} correct", percent=percent_text(recent.percent)), colours.TEXT
            )
            self._speed.setText(seconds_text(recent.median_ms))
            self._meter.show_share(recent.percent / 100, accuracy_colour(recent.percent))
        self.setAccessibleDescription(self.accuracy.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter, colours.PANEL, colours.BORDER)


class DrillsPage(Screen):
    coach_wanted = Signal()
    started = Signal(str)
    """A drill's name, or `MIXED`."""
    mistakes_wanted = Signal()
    sprint_wanted = Signal()
    placement_wanted = Signal()
    length_chosen = Signal(int)

    def __init__(self, drills: Drills, choices: Choices) -> None:
        super().__init__()
        self._drills = drills
        lengths = [
            (tr_plural("{count} question", "{count} questions", count), count)
            for count in RUN_LENGTHS
        ]
        self.length = Choice(
            tr("Number of questions"), lengths, choices.length, self.length_chosen.emit
        )
        self.chips_only = Tick(tr("Chips only"), choices.chips_only)
        self.tiles: dict[str, DrillTile] = {}
        buttons: list[Button] = []
        for drill, keys in drill_keys(drills, choices.house):
            if not drill.is_core:
                buttons.append(Button(drill.title, hint=keys[0] if keys else ""))
                self._start_with(buttons[-1], drill, keys)
            else:
                self.tiles[drill.name] = DrillTile(drill, keys[0] if keys else "")
                self._start_with(self.tiles[drill.name], drill, keys)
        self.charts = DailyCharts()
        coach = keyed_button(tr("Let the coach choose"), self.coach_wanted.emit, "C", PRIMARY)
        buttons += [
            keyed_button(tr("All drills mixed"), lambda: self.started.emit(MIXED), "A"),
            keyed_button(tr("My mistakes"), self.mistakes_wanted.emit, "M"),
            keyed_button(tr("Sprint"), self.sprint_wanted.emit, "S"),
            keyed_button(tr("Placement test"), self.placement_wanted.emit, "P"),
        ]
        self.setLayout(
            column(
                page_heading(tr("Drills"), self.chips_only, self.length),
                grid(list(self.tiles.values()), min(len(self.tiles), _MOST_ACROSS), gap=10),
                Flow(coach, *buttons),
                Grow(self.charts),
                gap=10,
                margin=(28, 16),
            )
        )
        self.setFocusProxy(coach)

    def show_progress(self, progress: Progress) -> None:
        for name, tile in self.tiles.items():
            tile.show_tally(progress.recent_by_drill.get(name, Tally()))
        self.charts.show_progress(progress, self._drills)

    def _start_with(self, button: Pressable, drill: Drill, keys: Sequence[str]) -> None:
        button.clicked.connect(lambda: self.started.emit(drill.name))
        bind_drill(button, drill, keys, button.click)
