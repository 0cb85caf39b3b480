"""Pick a house and a drill."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.engine.cards import parse_cards
from trainer.engine.house import House
from trainer.practice.choices import RUN_LENGTHS
from trainer.practice.sets import MIXED, offered_drills
from trainer.prose import listed
from trainer.questions import Drill, Drills
from trainer.reports.goal_progress import GoalProgress
from trainer.reports.progress import Progress, Tally
from trainer.reports.words import seconds_words
from ui import colours
from ui.charts.daily import DailyCharts
from ui.table.emblem import CardsView
from ui.widgets.buttons import PRIMARY, Button, Pressable, shortcut
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, grid, page, panel, row
from ui.widgets.meter import Meter, accuracy_colour
from ui.widgets.zoom import sized

_TILES_ACROSS = 4
_WITHOUT_NUM_LOCK = ("End", "Down", "PgDown", "Left", "Clear", "Right", "Home", "Up", "PgUp")


class DrillTile(Pressable):
    def __init__(self, drill: Drill, number: int) -> None:
        super().__init__(drill.title)
        self._meter = Meter("Recent accuracy")
        self.accuracy = Label(" ", "muted")
        self._speed = Label(role="muted")
        key = Label(str(number), "muted")
        key.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(
            column(
                row(sized(CardsView(parse_cards(drill.emblem)), 110, 68), SPACE, key),
                column(Label(drill.title, "heading"), Label(drill.blurb, "muted"), gap=2),
                self._meter,
                row(self.accuracy, SPACE, self._speed, gap=4),
                margin=(18, 16),
            )
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_tally(self, recent: Tally) -> None:
        if recent.percent is None:
            self.accuracy.say("Not tried yet")
        else:
            self.accuracy.say(f"{recent.percent}% right", colours.TEXT)
            self._speed.setText(seconds_words(recent.median_ms))
            self._meter.show_share(recent.percent / 100, accuracy_colour(recent.percent))
        self.setAccessibleDescription(self.accuracy.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter, colours.PANEL, colours.BORDER)


class HomePage(QWidget):
    started = Signal(str)
    """A drill's name, or `MIXED`."""
    house_chosen = Signal(object)
    length_chosen = Signal(int)

    def __init__(
        self, drills: Drills, houses: Sequence[tuple[str, House]], house: House, length: int
    ) -> None:
        super().__init__()
        self._drills = drills
        offered = offered_drills(drills, house)
        self.house = Choice("House", houses, house, self.house_chosen.emit)
        lengths = [(f"{count} questions", count) for count in RUN_LENGTHS]
        self.length = Choice("Length of a run", lengths, length, self.length_chosen.emit)
        self.tiles = {drill.name: self._tile(drill, at) for at, drill in enumerate(offered, 1)}
        self.charts = DailyCharts()
        self._goals = column(gap=6)
        self.start = Button("Start", lambda: self.started.emit(MIXED), "Enter", PRIMARY)
        words = column(
            Label("All drills, mixed", "headline"),
            Label(
                f"As at a real table: {listed(each.title.lower() for each in offered)}.",
                "on-felt",
                wrap=True,
            ),
            gap=4,
        )
        self.setLayout(
            page(
                row(
                    Label("Practise", "title"),
                    SPACE,
                    Label("House", "muted"),
                    self.house,
                    self.length,
                ),
                panel(row(Grow(words), sized(self.start, width=160), margin=(22, 20)), "felt"),
                self._goals,
                grid(list(self.tiles.values()), min(len(offered), _TILES_ACROSS)),
                Grow(self.charts),
            )
        )
        self.setFocusProxy(self.start)

    def show_progress(self, progress: Progress) -> None:
        for name, tile in self.tiles.items():
            tile.show_tally(progress.recent_by_drill.get(name, Tally()))
        self.charts.show_progress(progress, self._drills)

    def show_goals(self, goals: Sequence[GoalProgress]) -> None:
        """Each is for this trainee alone."""
        for each in goals:
            [(trainee, share)] = each.shares.items()
            is_met, meter = each.is_met_by(trainee), Meter("Progress towards the goal")
            meter.show_share(
                min(1, share.answered / each.goal.questions),
                colours.RIGHT if is_met else colours.GOLD,
            )
            words = Label(f"{'✓ Goal met' if is_met else 'Your goal'}: {each.words}")
            line = row(
                Grow(words),
                sized(meter, 120, 6),
                Label(each.progress_words(trainee), "muted"),
                margin=(18, 8),
            )
            self._goals.addWidget(panel(line, "card"))

    def _tile(self, drill: Drill, number: int) -> DrillTile:
        tile = DrillTile(drill, number)
        tile.clicked.connect(lambda: self.started.emit(drill.name))
        shortcut(tile, str(number), tile.click)
        shortcut(tile, f"Num+{_WITHOUT_NUM_LOCK[number - 1]}", tile.click)
        return tile
