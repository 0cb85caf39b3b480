"""The home page, where a trainee picks a drill."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from trainer.engine.cards import parse_cards
from trainer.i18n.formats import percent_text, seconds_text
from trainer.i18n.messages import tr, tr_plural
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
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import SPACE, Grow, column, grid, panel, row
from ui.widgets.meter import Meter, accuracy_colour
from ui.widgets.tags import GOOD, WAITING, Tag
from ui.widgets.tick import Tick
from ui.widgets.zoom import sized

_WITHOUT_NUM_LOCK = ("End", "Down", "PgDown", "Left", "Clear", "Right", "Home", "Up", "PgUp")
_DRILL_KEYS = [(str(at), f"Num+{name}") for at, name in enumerate(_WITHOUT_NUM_LOCK, 1)]
"""The keys of the first nine drills. Later ones are reached with Tab or the mouse."""
_MOST_ACROSS = 6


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


class HomePage(Screen):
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
        self.length_chosen.connect(self._show_length)
        self.chips_only = Tick(tr("Chips only"), choices.chips_only)
        self.tiles: dict[str, DrillTile] = {}
        buttons: list[Button] = []
        # Counted among all drills, so that a drill has the same key in every house.
        numbered = [each for each in drills.values() if not each.is_only_in_a_shoe]
        for drill in offered_drills(drills, choices.house):
            index = numbered.index(drill)
            keys = _DRILL_KEYS[index] if index < len(_DRILL_KEYS) else ()
            if not drill.is_core:
                buttons.append(Button(drill.title, hint=keys[0] if keys else ""))
                self._start_with(buttons[-1], drill, keys)
            else:
                self.tiles[drill.name] = DrillTile(drill, keys[0] if keys else "")
                self._start_with(self.tiles[drill.name], drill, keys)
        self.charts = DailyCharts()
        self._goals = column(gap=6)
        self._headline, self.why = (
            Label(role="headline", wrap=True),
            Label(" ", "on-felt", wrap=True),
        )
        self._show_length(choices.length)
        self.start = Button(tr("Start"), self.coach_wanted.emit, "Enter", PRIMARY, icon="play")
        buttons += [
            keyed_button(tr("All drills mixed"), lambda: self.started.emit(MIXED), "A"),
            keyed_button(tr("My mistakes"), self.mistakes_wanted.emit, "M"),
            keyed_button(tr("Sprint"), self.sprint_wanted.emit, "S"),
            keyed_button(tr("Placement test"), self.placement_wanted.emit, "P"),
        ]
        hero = row(
            Grow(column(self._headline, self.why, gap=4)),
            self.start,
            margin=(22, 14),
        )
        self.setLayout(
            column(
                page_heading(tr("Practise"), self.chips_only, self.length),
                panel(hero, "felt"),
                self._goals,
                grid(list(self.tiles.values()), min(len(self.tiles), _MOST_ACROSS), gap=10),
                Flow(*buttons),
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
            is_met, meter = each.is_met_by(trainee), Meter(tr("Progress towards the goal"))
            meter.show_share(
                min(1, share.answered / each.goal.questions),
                colours.RIGHT if is_met else colours.GOLD,
            )
            words = Label(each.words, wrap=True)
            line = row(
                Tag(tr("Goal reached"), GOOD) if is_met else Tag(tr("Your goal"), WAITING),
                Grow(words),
                sized(meter, 120, 6),
                Label(each.progress_words(trainee), "muted"),
                margin=(18, 8),
            )
            self._goals.addWidget(panel(line, "card"))

    def _show_length(self, count: int) -> None:
        self._headline.setText(
            tr_plural("Your next {count} question", "Your next {count} questions", count)
        )

    def _start_with(self, button: Pressable, drill: Drill, keys: Sequence[str]) -> None:
        button.clicked.connect(lambda: self.started.emit(drill.name))
        for key in keys:
            shortcut(button, key, button.click, drill.title if key == keys[0] else "")
