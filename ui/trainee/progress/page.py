"""My progress: accuracy and speed by day and by skill."""

from collections import Counter
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from trainer.coach.learner import Learner
from trainer.coach.skill_state import Level
from trainer.engine.house import House
from trainer.i18n.formats import NOTHING, date_text, duration_text, percent_text, seconds_text
from trainer.questions.model import Drills, Skill
from trainer.reports.progress import Progress, Tally
from ui.app.screen import Screen
from ui.charts.daily import DailyCharts
from ui.charts.line import LineChart, Series
from ui.trainee.practice.summary_screen import MissesView
from ui.widgets import colours
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import SPACE, Grow, card, column, grid, page, panel, row
from ui.widgets.meter import accuracy_colour
from ui.widgets.rows import Cell, Column, Row, RowsView

_ANSWERED = Column("Answered", 1.2, is_figure=True)
_RIGHT = Column("Right", 2, is_figure=True)
_MEDIAN = Column("Median", 1.3, is_figure=True)
_LEVEL_COLUMNS = (
    Column("Skill: choose one to practise it", 4),
    Column("Level", 1.5),
    Column("The next step", 3.6),
)
_LEVEL_COLOURS = dict(
    zip(Level, (colours.MUTED, colours.GOLD, colours.TEXT, colours.RIGHT), strict=True)
)


def _accuracy_cell(tally: Tally) -> Cell:
    bar = None if tally.percent is None else tally.percent / 100
    return Cell(percent_text(tally.percent), accuracy_colour(tally.percent), bar)


class ProgressPage(Screen):
    skill_wanted = Signal(object)

    def __init__(self, drills: Drills, house: House) -> None:
        super().__init__()
        self._drills, self._house = drills, house
        self.figures = [
            Figure(caption)
            for caption in ("answered", "right", "for a right answer", "of practice")
        ]
        self.charts = DailyCharts()
        self.days = RowsView(
            "By day",
            [Column("Day", 2), _ANSWERED, _RIGHT, _MEDIAN, Column("Practice", 1.4, is_figure=True)],
            "Answer a few questions, and today will show here.",
        )
        self.skills = RowsView(
            "By skill",
            [
                Column("Skill", 3.8),
                Column("Drill", 1.7),
                _ANSWERED,
                _RIGHT,
                _MEDIAN,
                Column("Target", 0.9, is_figure=True),
            ],
        )
        self.misses = MissesView(
            drills, "No misses. Any that you make can be reopened here.", by_day=True
        )
        self.mastered = LineChart("Skills mastered, by day")
        self.levels = RowsView("What is left", _LEVEL_COLUMNS)
        self.level_counts = Label(role="muted")
        self._listed: list[Skill] = []
        self.levels.opened.connect(lambda index: self.skill_wanted.emit(self._listed[index]))
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName("Views of my progress")
        chart = card(
            row(Label(self.mastered.accessibleName(), "strong"), SPACE, self.level_counts),
            Grow(self.mastered),
            gap=0,
        )
        self.tabs.addTab(panel(column(Grow(chart, 2), Grow(self.levels, 4))), "What is left")
        self.tabs.addTab(panel(column(Grow(self.charts, 5), Grow(self.days, 4))), "By day")
        self.tabs.addTab(self.skills, "By skill")
        self.tabs.addTab(self.misses, "Recent misses")
        self.setLayout(page(Label("My progress", "title"), grid(self.figures, 4), Grow(self.tabs)))
        self.setFocusProxy(self.tabs)

    def _show_levels(self, learner: Learner) -> None:
        states = learner.offered(self._house)
        self._listed = [state.skill for state in states]
        self.levels.show_rows(
            [
                (
                    state.skill.title,
                    Cell(state.level, _LEVEL_COLOURS[state.level]),
                    Cell(state.next_step, colours.MUTED),
                )
                for state in states
            ]
        )
        counts = Counter(state.level for state in states)
        self.level_counts.setText(
            "  ·  ".join(f"{counts[level]} {level.lower()}" for level in Level)
        )
        points = [
            (date.fromisoformat(day), count)
            for day, count in sorted(learner.mastered_by_day.items())
        ]
        self.mastered.show_series(
            Series(points, "", len(states)),
            "A skill is mastered with five right in a row, unaided.",
        )

    def show_progress(self, progress: Progress, learner: Learner) -> None:
        self._show_levels(learner)
        overall = progress.overall
        values = (
            f"{overall.answered:,}",
            percent_text(overall.percent),
            seconds_text(overall.median_ms),
            duration_text(overall.practice_ms),
        )
        for figure, value in zip(self.figures, values, strict=True):
            figure.value.setText(value)
        self.charts.show_progress(progress, self._drills)
        self.days.show_rows([_day_row(*each) for each in reversed(progress.by_day.items())])
        self.misses.show_misses(progress.misses)
        rows = []
        for drill in self._drills.values():
            offered = drill.skills_for(self._house)
            rows += [
                _skill_row(drill.title, skill, progress.by_skill.get(skill.name, Tally()))
                for skill in drill.skills
                if skill in offered or skill.name in progress.by_skill
            ]
        self.skills.show_rows(rows)


def _day_row(day: str, tally: Tally) -> Row:
    return (
        date_text(date.fromisoformat(day)),
        f"{tally.answered:,}",
        _accuracy_cell(tally),
        seconds_text(tally.median_ms),
        duration_text(tally.practice_ms),
    )


def _skill_row(drill: str, skill: Skill, tally: Tally) -> Row:
    speed = Cell(NOTHING, colours.MUTED)
    if tally.median_ms is not None:
        is_quick = tally.median_ms <= 1000 * skill.target_seconds
        words = seconds_text(tally.median_ms)
        speed = Cell(f"✓ {words}", colours.RIGHT) if is_quick else Cell(words)
    return (
        skill.title,
        Cell(drill, colours.MUTED),
        f"{tally.answered:,}",
        _accuracy_cell(tally),
        speed,
        Cell(f"{skill.target_seconds} s", colours.MUTED),
    )
