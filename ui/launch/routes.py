"""Connects the navigator to the three areas of the app."""

from typing import TYPE_CHECKING

from trainer.records.trainees import Trainee
from ui.app.context import AppContext
from ui.start.welcome import welcome

if TYPE_CHECKING:
    from trainer.site.session import Session


class AppRoutes:
    """The signed-in areas are imported when first opened, which keeps start-up fast."""

    def __init__(self, app: AppContext) -> None:
        self._app = app

    def welcome(self) -> None:
        welcome(self._app)

    def trainee(self, trainee: Trainee) -> None:
        from ui.trainee.area import TraineeArea

        TraineeArea(self._app, trainee)

    def supervisor(self, session: "Session") -> None:
        from ui.supervisor.area import open_supervisor_area

        open_supervisor_area(self._app, session)
