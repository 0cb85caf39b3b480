"""Every skill, under its drill, to tick for a section."""

from collections.abc import Collection, Mapping
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from trainer.i18n.messages import tr
from trainer.questions.model import Drills
from ui.widgets.labels import Label
from ui.widgets.layouts import SPACE, column, panel, row, scrolling
from ui.widgets.tick import Tick
from ui.widgets.zoom import px

_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class SkillTicks(QWidget):
    """One stop for Tab, within which the arrow keys move."""

    ticked = Signal(str, bool)

    def __init__(self, drills: Drills) -> None:
        super().__init__()
        self.setAccessibleName(tr("Skills of the section"))
        self.ticks: dict[str, Tick] = {}
        lines = column(gap=0, margin=(4, 2))
        for drill in drills.values():
            lines.addLayout(row(Label(drill.title, "muted"), margin=(7, 6)))
            for skill in drill.skills:
                lines.addWidget(self._tick(skill.name, skill.title))
        self._area = scrolling(panel(column(lines, SPACE, gap=0)))
        self.setLayout(column(self._area))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)

    def show_skills(self, held: Collection[str], notes: Mapping[str, str]) -> None:
        for name, tick in self.ticks.items():
            tick.setChecked(name in held)
            tick.show_note(notes.get(name, ""))

    def go_to_first_ticked(self) -> None:
        ticks = self.ticks.values()
        first = next((tick for tick in ticks if tick.isChecked()), next(iter(ticks)))
        self._make_tab_stop(first)
        self._area.verticalScrollBar().setValue(first.y() - px(32))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, Tick):
            return False
        if event.type() is QEvent.Type.FocusIn:
            self._make_tab_stop(watched)
        is_press = event.type() is QEvent.Type.KeyPress
        if is_press and isinstance(event, QKeyEvent) and event.key() in _STEPS:
            self._step(watched, _STEPS[event.key()])
            return True
        return False

    def _tick(self, name: str, title: str) -> Tick:
        tick = self.ticks[name] = Tick(title)
        tick.clicked.connect(partial(self._report, name))
        tick.installEventFilter(self)
        return tick

    def _report(self, name: str) -> None:
        self.ticked.emit(name, self.ticks[name].isChecked())

    def _step(self, start: Tick, step: int) -> None:
        ticks = list(self.ticks.values())
        tick = ticks[max(0, min(ticks.index(start) + step, len(ticks) - 1))]
        tick.setFocus(Qt.FocusReason.TabFocusReason)
        self._area.ensureWidgetVisible(tick, 0, px(40))

    def _make_tab_stop(self, stop: Tick) -> None:
        policy = Qt.FocusPolicy
        for tick in self.ticks.values():
            tick.setFocusPolicy(policy.StrongFocus if tick is stop else policy.ClickFocus)
