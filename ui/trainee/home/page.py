"""Pick a house and a drill."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.engine.cards import parse_cards
from trainer.i18n.formats import seconds_words
from trainer.practice.choices import RUN_LENGTHS, Choices
from trainer.questions.model import Drill, Drills
from trainer.questions.sets import MIXED, offered_drills
from trainer.reports.goal_progress import GoalProgress
from trainer.reports.progress import Progress, Tally
from ui.app.screen import Screen
from ui.charts.daily import DailyCharts
from ui.table.emblem import CardsView
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, Pressable, shortcut
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, grid, panel, row
from ui.widgets.meter import Meter, accuracy_colour
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized

_WITHOUT_NUM_LOCK = ("End", "Down", "PgDown", "Left", "Clear", "Right", "Home", "Up", "PgUp")


class DrillTile(Pressable):
    def __init__(self, drill: Drill, number: int) -> None:
        super().__init__(drill.title)
        self._meter = Meter("Recent accuracy")
        self.accuracy = Label(" ", "small")
        self._speed = Label(role="small")
        key = Label(str(number), "muted")
        key.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(
            column(
                row(sized(CardsView(parse_cards(drill.emblem)), 84, 56), SPACE, key),
                column(Label(drill.title, "strong"), Label(drill.blurb, "small", wrap=True), gap=2),
                self._meter,
                row(self.accuracy, SPACE, self._speed, gap=4),
                gap=9,
                margin=(12, 12),
            )
        )
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def show_tally(self, recent: Tally) -> None:
        if recent.percent is None:
            self.accuracy.say("Not tried yet", colours.MUTED)
        else:
            self.accuracy.say(f"{recent.percent}% right", colours.TEXT)
            self._speed.setText(seconds_words(recent.median_ms))
            self._meter.show_share(recent.percent / 100, accuracy_colour(recent.percent))
        self.setAccessibleDescription(self.accuracy.text())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter, colours.PANEL, colours.BORDER)


class HomePage(Screen):
    coach_wanted = Signal()
    started = Signal(str)
    """A drill's name, or `MIXED`."""
    mistakes_wanted = Signal()
    sprint_wanted = Signal()
    placement_wanted = Signal()
    house_chosen = Signal(object)
    length_chosen = Signal(int)

    def __init__(self, drills: Drills, choices: Choices) -> None:
        super().__init__()
        self._drills = drills
        numbered = list(enumerate(offered_drills(drills, choices.house), 1))
        self.house = Choice("House", choices.houses, choices.house, self.house_chosen.emit)
        lengths = [(f"{count} questions", count) for count in RUN_LENGTHS]
        self.length = Choice("Length of a run", lengths, choices.length, self._change_length)
        self.chips_only = Tick("Chips only", choices.chips_only)
        self.tiles = {
            drill.name: DrillTile(drill, at) for at, drill in numbered if not drill.is_first_week
        }
        first_week = {
            drill.name: Button(drill.title, hint=str(at))
            for at, drill in numbered
            if drill.is_first_week
        }
        for at, drill in numbered:
            self._start_with(self.tiles.get(drill.name) or first_week[drill.name], drill, at)
        self.charts = DailyCharts()
        self._goals = column(gap=6)
        self._headline, self.why = Label(role="headline"), Label(" ", "on-felt", wrap=True)
        self._change_length(choices.length, is_new=False)
        self.start = Button("Start", self.coach_wanted.emit, "Enter", PRIMARY)
        others = [
            self._keyed("All mixed", "A", lambda: self.started.emit(MIXED)),
            self._keyed("My mistakes", "M", self.mistakes_wanted.emit),
            self._keyed("Sprint", "S", self.sprint_wanted.emit),
            self._keyed("Placement", "P", self.placement_wanted.emit),
        ]
        hero = row(
            Grow(column(self._headline, self.why, gap=4)),
            sized(self.start, width=160),
            margin=(22, 14),
        )
        self.setLayout(
            column(
                row(Label("Practise", "title"), SPACE, self.chips_only, self.house, self.length),
                panel(hero, "felt"),
                self._goals,
                grid(list(self.tiles.values()), len(self.tiles), gap=10),
                row(*first_week.values(), *others, gap=8),
                Grow(self.charts),
                gap=10,
                margin=(28, 16),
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

    def _change_length(self, count: int, *, is_new: bool = True) -> None:
        self._headline.setText(f"Your next {count} questions")
        if is_new:
            self.length_chosen.emit(count)

    def _start_with(self, button: Pressable, drill: Drill, number: int) -> None:
        button.clicked.connect(lambda: self.started.emit(drill.name))
        shortcut(button, str(number), button.click)
        shortcut(button, f"Num+{_WITHOUT_NUM_LOCK[number - 1]}", button.click)

    def _keyed(self, text: str, key: str, action: Callable[[], object]) -> Button:
        button = Button(text, action, key)
        shortcut(button, key, button.click)
        return button
