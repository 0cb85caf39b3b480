"""The home page, where a trainee picks a house and a drill."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from trainer.engine.cards import parse_cards
from trainer.i18n.formats import seconds_text
from trainer.practice.choices import RUN_LENGTHS, Choices
from trainer.questions.model import Drill, Drills
from trainer.questions.sets import MIXED, offered_drills
from trainer.reports.goal_progress import GoalProgress
from trainer.reports.progress import Progress, Tally
from ui.app.screen import Screen
from ui.charts.daily import DailyCharts
from ui.table.emblem import CardsView
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, Pressable, keyed_button, shortcut
from ui.widgets.choice import Choice
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, Grow, column, grid, panel, row
from ui.widgets.meter import Meter, accuracy_colour
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized

_WITHOUT_NUM_LOCK = ("End", "Down", "PgDown", "Left", "Clear", "Right", "Home", "Up", "PgUp")
_DRILL_KEYS = [(str(at), f"Num+{name}") for at, name in enumerate(_WITHOUT_NUM_LOCK, 1)]
"""The keys of the first nine drills. Later ones are reached with Tab or the mouse."""
_MOST_ACROSS = 6


class DrillTile(Pressable):
    def __init__(self, drill: Drill, key: str) -> None:
        super().__init__(drill.title)
        self._meter = Meter("Recent accuracy")
        self.accuracy = Label(" ", "small")
        self._speed = Label(role="small")
        hint = Label(key, "muted")
        hint.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(
            column(
                row(sized(CardsView(parse_cards(drill.emblem)), 84, 56), SPACE, hint),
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
            self._speed.setText(seconds_text(recent.median_ms))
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
        self.house = Choice("House", choices.houses, choices.house, self.house_chosen.emit)
        lengths = [(f"{count} questions", count) for count in RUN_LENGTHS]
        self.length = Choice("Length of a run", lengths, choices.length, self.length_chosen.emit)
        self.length_chosen.connect(self._show_length)
        self.chips_only = Tick("Chips only", choices.chips_only)
        self.tiles: dict[str, DrillTile] = {}
        buttons: list[Button] = []
        for index, drill in enumerate(offered_drills(drills, choices.house)):
            keys = _DRILL_KEYS[index] if index < len(_DRILL_KEYS) else ()
            if drill.is_first_week:
                buttons.append(Button(drill.title, hint=keys[0] if keys else ""))
                self._start_with(buttons[-1], drill, keys)
            else:
                self.tiles[drill.name] = DrillTile(drill, keys[0] if keys else "")
                self._start_with(self.tiles[drill.name], drill, keys)
        self.charts = DailyCharts()
        self._goals = column(gap=6)
        self._headline, self.why = Label(role="headline"), Label(" ", "on-felt", wrap=True)
        self._show_length(choices.length)
        self.start = Button("Start", self.coach_wanted.emit, "Enter", PRIMARY)
        buttons += [
            keyed_button("All mixed", lambda: self.started.emit(MIXED), "A"),
            keyed_button("My mistakes", self.mistakes_wanted.emit, "M"),
            keyed_button("Sprint", self.sprint_wanted.emit, "S"),
            keyed_button("Placement", self.placement_wanted.emit, "P"),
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
                grid(list(self.tiles.values()), min(len(self.tiles), _MOST_ACROSS), gap=10),
                *_in_rows(buttons),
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
        """Each goal holds the progress of this trainee alone."""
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

    def _show_length(self, count: int) -> None:
        self._headline.setText(f"Your next {count} questions")

    def _start_with(self, button: Pressable, drill: Drill, keys: Sequence[str]) -> None:
        button.clicked.connect(lambda: self.started.emit(drill.name))
        for key in keys:
            shortcut(button, key, button.click)


def _in_rows(buttons: Sequence[Button]) -> list[QBoxLayout]:
    starts = range(0, len(buttons), _MOST_ACROSS)
    return [row(*buttons[start : start + _MOST_ACROSS], gap=8) for start in starts]
