"""My progress: accuracy and speed by day and by skill."""

from collections import Counter
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from trainer.coach.learner import Learner
from trainer.coach.skill_state import Level
from trainer.course.units import Course
from trainer.engine.house import House
from trainer.i18n.formats import (
    NOTHING,
    duration_text,
    number_text,
    percent_text,
    seconds_text,
)
from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted, labelled
from trainer.questions.model import Drills, Skill
from trainer.reports.progress import Progress, Tally
from ui.app.screen import Screen
from ui.charts.daily import DailyCharts
from ui.charts.line import LineChart, Series
from ui.frames.tabbed import with_list_bar
from ui.trainee.practice.summary_screen import MissesView
from ui.widgets import colours
from ui.widgets.cells import Cell, Column, Row, count_cell, date_cell, seconds_cell
from ui.widgets.flow import Flow
from ui.widgets.labels import Figure, Label
from ui.widgets.layouts import Grow, card, column, grid, page, panel
from ui.widgets.meter import accuracy_colour
from ui.widgets.rows import RowsView
from ui.widgets.tags import GOOD, INFO, NEUTRAL, WAITING

_LEVEL_TONES = dict(zip(Level, (NEUTRAL, WAITING, INFO, GOOD), strict=True))


def _tally_columns() -> list[Column]:
    return [
        Column(tr("Answered"), 1.2, is_figure=True),
        Column(tr("Accuracy"), 2, is_figure=True),
        Column(tr("Typical time"), 1.3, is_figure=True),
    ]


def _accuracy_cell(tally: Tally) -> Cell:
    bar = None if tally.percent is None else tally.percent / 100
    return Cell(
        percent_text(tally.percent), accuracy_colour(tally.percent), bar, value=tally.percent
    )


class ProgressPage(Screen):
    skill_wanted = Signal(object)

    def __init__(self, drills: Drills, house: House, course: Course) -> None:
        super().__init__()
        self._drills, self._house = drills, house
        subjects = [unit.subject for unit in course.units if unit.subject]
        self._unit_of = {name: it.title() for it in subjects for name in it.skills}
        self.figures = [
            Figure(caption)
            for caption in (
                tr("Questions answered"),
                tr("Accuracy"),
                tr("Typical time"),
                tr("Practice time"),
            )
        ]
        self.charts = DailyCharts()
        self.days = RowsView(
            tr("By day"),
            [
                Column(tr("Day"), 2),
                *_tally_columns(),
                Column(tr("Practice time"), 1.4, is_figure=True),
            ],
            tr("Answer a few questions to see your results here."),
        )
        self.skills = RowsView(
            tr("By skill"),
            [
                Column(tr("Skill"), 3.8),
                Column(tr("Drill"), 1.7),
                *_tally_columns(),
                Column(tr("Target time"), 0.9, is_figure=True),
            ],
        )
        self.misses = MissesView(drills, tr("You have no recent wrong answers."), by_day=True)
        self.mastered = LineChart(tr("Skills mastered"))
        self.levels = RowsView(
            tr("Skills to learn"),
            [
                Column(tr("Unit"), 2.4),
                Column(tr("Skill (click to practise)"), 4),
                Column(tr("Level"), 1.5),
                Column(tr("Next step"), 3.6),
            ],
        )
        self.level_counts = Label(role="muted")
        self._listed: list[Skill] = []
        self.levels.opened.connect(lambda index: self.skill_wanted.emit(self._listed[index]))
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(tr("Progress views"))
        chart = card(
            Flow(Label(self.mastered.accessibleName(), "strong"), self.level_counts, gap=24),
            Grow(self.mastered),
            gap=0,
        )
        self.tabs.addTab(panel(column(Grow(chart, 2), Grow(self.levels, 4))), tr("Skills to learn"))
        self.tabs.addTab(panel(column(Grow(self.charts, 5), Grow(self.days, 4))), tr("By day"))
        self.tabs.addTab(with_list_bar(self.skills), tr("By skill"))
        self.tabs.addTab(with_list_bar(self.misses), tr("Recent wrong answers"))
        self.setLayout(
            page(Label(tr("My progress"), "title"), grid(self.figures, 4), Grow(self.tabs))
        )
        self.setFocusProxy(self.tabs)

    def _show_levels(self, learner: Learner) -> None:
        states = learner.offered(self._house, self._unit_of)
        states.sort(key=lambda state: list(self._unit_of).index(state.skill.name))
        states += [each for each in learner.offered(self._house) if each not in states]
        self._listed = [state.skill for state in states]
        self.levels.show_rows(
            [
                (
                    Cell(
                        self._unit_of.get(state.skill.name)
                        or learner.drill_of[state.skill.name].title,
                        colours.MUTED,
                    ),
                    state.skill.title,
                    Cell(
                        state.level.label,
                        tone=_LEVEL_TONES[state.level],
                        value=list(Level).index(state.level),
                    ),
                    Cell(state.next_step, colours.MUTED),
                )
                for state in states
            ]
        )
        counts = Counter(state.level for state in states)
        self.level_counts.setText(
            dotted(*(labelled(level.label, counts[level]) for level in Level))
        )
        points = [
            (date.fromisoformat(day), count)
            for day, count in sorted(learner.mastered_by_day.items())
        ]
        self.mastered.show_series(
            Series(points, "", len(states)),
            tr("To master a skill, give correct answers in a row without help."),
        )

    def show_progress(self, progress: Progress, learner: Learner) -> None:
        self._show_levels(learner)
        overall = progress.overall
        values = (
            number_text(overall.answered),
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
        date_cell(date.fromisoformat(day)),
        count_cell(tally.answered),
        _accuracy_cell(tally),
        seconds_cell(tally.median_ms),
        Cell(duration_text(tally.practice_ms), value=tally.practice_ms),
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
        count_cell(tally.answered),
        _accuracy_cell(tally),
        speed._replace(value=tally.median_ms),
        Cell(duration_text(1000 * skill.target_seconds), colours.MUTED, value=skill.target_seconds),
    )
