"""Today: the next thing to do, the course, and how the trainee is getting on."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.course.next_task import Task
from trainer.course.progress import CourseProgress, UnitProgress
from trainer.course.today import Gain, Today
from trainer.course.units import Unit
from trainer.i18n.formats import day_text, seconds_text, weekday_text
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import dotted, labelled, sentences
from trainer.practice.choices import DAILY_MINUTES
from trainer.reports.readiness import Standing
from ui.app.screen import Screen
from ui.trainee.today.marks import RoundMark
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, Button, Pressable
from ui.widgets.choice import Choice
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import SPACE, Grow, card, column, panel, row, scrolling
from ui.widgets.meter import Meter
from ui.widgets.tags import GOOD, WAITING, Tag
from ui.widgets.zoom import sized


class UnitRow(Pressable):
    def __init__(self, unit: UnitProgress, mark: str, today: date, *, is_next: bool) -> None:
        super().__init__(unit.title)
        self._is_next = is_next
        due, note = unit.unit.due, Label(role="muted")
        when = "" if unit.is_done or not due else tr("Due {day}", day=day_text(due))
        if due and unit.is_late(today):
            when = tr("Was due {day}", day=day_text(due))
        has_begun = is_next or unit.share > 0
        note.say(
            dotted(unit.words * has_begun, when), colours.WRONG if unit.is_late(today) else None
        )
        self.setAccessibleDescription(dotted(tr("Finished") * unit.is_done, note.text()))
        disc = RoundMark(mark, unit.share if unit.is_done or not is_next else 0, is_lit=is_next)
        title = Label(unit.title, "strong", wrap=True)
        # A goal's words are long, so they get a line of their own.
        words = (
            [Grow(title), note]
            if isinstance(unit.unit, Unit)
            else [Grow(column(title, note, gap=0))]
        )
        line = row(disc, *words, margin=(10, 4))
        if is_next:
            meter = Meter(tr("Progress in this unit"))
            meter.show_share(unit.share)
            line.insertWidget(2, sized(meter, 70, 6))
        self.setLayout(line)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.paint_ground(painter, colours.RAISED if self._is_next else None)


class TodayPage(Screen):
    continued = Signal()
    unit_chosen = Signal(object)
    """A `UnitProgress`."""
    mistakes_wanted = Signal()
    minutes_chosen = Signal(int)

    def __init__(self, buttons: Sequence[Button]) -> None:
        super().__init__()
        self._place, self._task = Label(" ", "on-felt"), Label(" ", "headline", wrap=True)
        self._words = Label(" ", "on-felt", wrap=True)
        start = Button(tr("Continue"), self.continued.emit, "Enter", PRIMARY, icon="play")
        hero = row(
            Grow(column(self._place, self._task, self._words, gap=2)), start, margin=(22, 12)
        )
        self._units, self._side = column(gap=0), column(gap=10)
        course = card(Label(tr("Your course"), "heading"), self._units, SPACE)
        body = scrolling(panel(row(Grow(course, 2), Grow(self._side), gap=10)))
        heading = page_heading(tr("Today"), *buttons)
        self.setLayout(column(heading, panel(hero, "felt"), Grow(body), gap=10, margin=(28, 16)))
        self.setFocusProxy(start)

    def show_today(self, today: Today, task: Task, daily_minutes: int) -> None:
        """A page shows one day, once."""
        progress = today.progress
        self._place.setText(_place_of(task, progress))
        self._task.setText(task.title)
        self._words.setText(task.words)
        marks = ["★"] * len(progress.goals) + [str(at + 1) for at in range(len(progress.units))]
        for mark, unit in zip(marks, progress.all, strict=True):
            line = UnitRow(unit, mark, progress.today, is_next=unit is task.unit)
            line.clicked.connect(lambda _=False, chosen=unit: self.unit_chosen.emit(chosen))
            self._units.addWidget(line)
        self._side.addWidget(self._daily_goal(today, daily_minutes))
        self._side.addWidget(_speed(today.gain))
        self._side.addWidget(self._readiness(today), 1)

    def _daily_goal(self, today: Today, goal: int) -> QWidget:
        options = [(tr_plural("{count} minute", "{count} minutes", it), it) for it in DAILY_MINUTES]
        meter, minutes = Meter(tr("Daily goal")), today.minutes_by_day
        meter.show_share(min(today.minutes / goal, 1), colours.RIGHT)
        days = []
        for day in today.week:
            share = max(minutes[day] / goal, 0.05) if day in minutes else 0
            days.append(RoundMark(weekday_text(day, "narrow"), share))
            done = tr_plural("{count} minute", "{count} minutes", minutes.get(day, 0))
            days[-1].setAccessibleName(labelled(weekday_text(day, "wide"), done))
        words = sentences(
            tr_plural("Today: {count} minute.", "Today: {count} minutes.", today.minutes),
            tr_plural(
                "You have practised on {count} day.",
                "You have practised on {count} days.",
                len(minutes),
            )
            * bool(minutes),
        )
        choice = Choice(tr("Daily goal"), options, goal, self.minutes_chosen.emit)
        return card(
            Label(tr("Daily goal"), "heading", wrap=True),
            choice,
            meter,
            Flow(*days, gap=3),
            Label(words, "muted", wrap=True),
        )

    def _readiness(self, today: Today) -> QWidget:
        beside: list[QWidget] = []
        if today.standing in (Standing.READY, Standing.CERTIFIED, Standing.AWAITING):
            beside.append(Tag(today.standing.label, GOOD))
        elif today.standing:
            beside.append(Tag(tr("Not yet"), WAITING))
        practise = Button(tr("My mistakes"), self.mistakes_wanted.emit, icon="rotate-ccw")
        whole = card(
            Label(tr("Ready for the exam?"), "heading", wrap=True),
            Flow(*beside),
            Label(today.readiness, "muted", wrap=True),
            Flow(practise),
            SPACE,
        )
        practise.setVisible(bool(today.progress.learner.recent_misses))
        return whole


def _place_of(task: Task, progress: CourseProgress) -> str:
    if task.unit is None:
        return tr("You have finished the course")
    if task.unit in progress.goals:
        return tr("Your goal")
    number = progress.units.index(task.unit) + 1
    return tr("Unit {number} of {total}", number=number, total=len(progress.units))


def _speed(gain: Gain | None) -> QWidget:
    heading = Label(tr("Getting faster"), "heading", wrap=True)
    if gain is None:
        return card(heading, Label(tr("First be accurate. Speed comes later."), "muted", wrap=True))
    faster = Tag(tr("{time} faster", time=seconds_text(gain.at_first_ms - gain.now_ms)), GOOD)
    words = tr(
        "This is your typical time in “{unit}”. Table speed is {target}.",
        unit=gain.title,
        target=seconds_text(gain.target_ms),
    )
    now = Label(seconds_text(gain.now_ms), "title")
    return card(heading, Flow(now, faster), Label(words, "muted", wrap=True), gap=4)
