"""Decides which screen the window shows."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QCoreApplication, QEvent, Signal
from PySide6.QtWidgets import QStackedLayout

from trainer.records.people import Trainee
from ui.app.screen import Busy, Screen

if TYPE_CHECKING:
    from trainer.site.session import Session


class Routes(Protocol):
    """Opens each area of the app, so that the areas need not import each other."""

    def welcome(self) -> None: ...

    def trainee(self, trainee: Trainee) -> None: ...

    def supervisor(self, session: "Session", page: str = "") -> None: ...

    def prepare_supervisor(self, name: str) -> Callable[["Session"], object]: ...

    def help(self) -> None: ...


class Navigator(QStackedLayout):
    """A stack of screens, of which the top one shows."""

    pushed = Signal()
    started_over = Signal()

    def __init__(self, routes: Routes) -> None:
        super().__init__()
        self.show_welcome = routes.welcome
        self.show_trainee = routes.trainee
        self.show_supervisor = routes.supervisor
        self.prepare_supervisor = routes.prepare_supervisor
        self.show_help = routes.help
        self._screens: list[Screen] = []

    @property
    def top(self) -> Screen:
        return self._screens[-1]

    def busy(self) -> Busy:
        return max((screen.busy for screen in self._screens), default=Busy.NOT)

    def may_leave(self) -> bool:
        return not self._screens or self.top.may_close()

    def start_over(self, screen: Screen) -> None:
        """Shows a screen with nothing left behind it."""
        self.started_over.emit()
        self._show(screen, over=[])
        while len(self._screens) > 1:
            self._discard(0)

    def push(self, screen: Screen) -> None:
        self._show(screen, over=self._screens)

    def replace(self, screen: Screen) -> None:
        self._show(screen, over=self._screens[:-1])
        self._discard(-2)

    def pop(self) -> None:
        self.setCurrentIndex(len(self._screens) - 2)
        self._discard(-1)

    def return_to_welcome_now(self) -> None:
        """Destroys the old screens at once, so that none of their timers can fire again."""
        old_screens = list(self._screens)
        self.show_welcome()
        for screen in old_screens:
            QCoreApplication.sendPostedEvents(screen, QEvent.Type.DeferredDelete)

    def _show(self, screen: Screen, over: list[Screen]) -> None:
        pages = [each for each in over if not each.is_dialog]
        self._screens.append(screen)
        self.setCurrentIndex(self.addWidget(screen))
        if pages and self.busy() is Busy.NOT:
            screen.draw_over(pages[-1])
        self.pushed.emit()
        screen.setFocus()

    def _discard(self, index: int) -> None:
        screen = self._screens.pop(index)
        self.removeWidget(screen)
        screen.hide()
        screen.deleteLater()
