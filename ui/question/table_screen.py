"""The frame of every screen that shows a question: a bar, the table, and a panel under it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.i18n.messages import tr
from trainer.questions.model import Question
from ui.app.screen import Screen
from ui.table.close_up import CloseUp
from ui.table.scene import Scene, scene_of
from ui.table.view import TableView
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, panel, row
from ui.widgets.meter import Meter
from ui.widgets.zoom import sized


class TableScreen(Screen):
    def __init__(self, title: str, *in_bar: QWidget) -> None:
        super().__init__()
        self.title = Label(title, "strong")
        self.status = Label(role="muted")
        self.table = TableView()
        self.progress = Meter(tr("Progress through the questions"), height=3)
        self.close_up = sized(CloseUp(), width=290)
        self.panels = QStackedWidget()
        self.banner = row(margin=(20, 8))
        """A strip over the table, for a screen that has more to say."""
        self._banner = panel(self.banner, "notice")
        bar = row(Grow(self.title), self.status, *in_bar, gap=16, margin=(20, 0))
        foot = row(self.close_up, Grow(self.panels), gap=22, margin=(20, 14))
        self.setLayout(
            column(
                sized(panel(bar, "bar"), height=46),
                self._banner,
                Grow(self.table),
                self.progress,
                sized(panel(foot, "bar"), height=216),
                gap=0,
            )
        )
        self._banner.hide()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_banner(self, is_shown: bool) -> None:
        self._banner.setVisible(is_shown)

    def show_table(self, question: Question, figures: bool = False) -> None:
        self.show_scene(scene_of(question, figures))

    def show_scene(self, scene: Scene) -> None:
        self.table.show_scene(scene)
        self.close_up.show_scene(scene)

    def show_cards(self, are_shown: bool) -> None:
        """A hidden table keeps its place, so that nothing else moves."""
        for view in (self.table, self.close_up):
            policy = view.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            view.setSizePolicy(policy)
            view.setVisible(are_shown)

    def prepare_table(self, question: Question, figures: bool = False) -> None:
        scene = scene_of(question, figures)
        self.table.prepare(scene)
        self.close_up.prepare(scene)

    def show_panel(self, widget: QWidget) -> None:
        self.setFocus()
        self.panels.setCurrentWidget(widget)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Every control here has a key of its own, so Tab has nowhere to go."""
        return True
