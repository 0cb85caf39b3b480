"""The frame of every screen that shows a question: a bar, the table, and a panel under it."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from trainer.engine.chips import Cut, as_chips
from trainer.engine.house import Chip, House, Limits
from trainer.engine.table import Wager, WagerRef
from trainer.i18n.messages import tr
from trainer.questions.marking import Mark
from trainer.questions.model import Answer, Call, Question
from ui.app.screen import Screen
from ui.question.entry_panel import EntryPanel
from ui.table.beside import Handful
from ui.table.close_up import CloseUp
from ui.table.scene import Scene, scene_of
from ui.table.view import TableView
from ui.widgets import colours
from ui.widgets.labels import Label
from ui.widgets.layouts import Grow, column, one_layout_pass, panel, row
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
        self._foot = sized(panel(foot, "bar"), height=216)
        self.setLayout(
            column(
                sized(panel(bar, "bar"), height=46),
                self._banner,
                Grow(self.table),
                self.progress,
                self._foot,
                gap=0,
            )
        )
        self._banner.hide()
        self._limits: Limits | None = None
        self._may_look_closer = False
        self.table.box_clicked.connect(self._look_closer)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def show_banner(self, is_shown: bool) -> None:
        self._banner.setVisible(is_shown)

    def show_table(self, question: Question, figures: bool = False) -> None:
        self.show_scene(self.scene_for(question, figures))
        self._limits, self._may_look_closer = (
            question.table.limits,
            question.framing.may_look_closer,
        )

    def scene_for(self, question: Question, figures: bool) -> Scene:
        is_new = self._limits not in (None, question.table.limits)
        return scene_of(question, figures)._replace(has_new_limits=is_new)

    def show_answered(self, mark: Mark) -> None:
        """Points to what was to be found, and lays the right chips beside the bet."""
        question, framing = mark.question, mark.question.framing
        self._may_look_closer = framing.may_look_closer
        scene = scene_of(question, is_answered=True)
        if shown := self.table.scene:
            is_same = shown.table == scene.table
            scene = (
                scene._replace(figures=shown.figures, shoe_used=shown.shoe_used)
                if is_same
                else scene
            )
        self.show_scene(scene)
        self.lay_answers(mark)

    def lay_answers(self, mark: Mark) -> None:
        house, handfuls = mark.question.table.house, []
        if mark.entry and not mark.is_right and _lays_chips(house, mark.entry):
            handfuls.append(
                Handful(as_chips(house, mark.entry.amount), tr("Your answer"), colours.WRONG)
            )
        if _lays_chips(house, key := mark.question.current_key):
            handfuls.insert(0, Handful(as_chips(house, key.amount), tr("Correct"), colours.RIGHT))
        self.table.lay_beside_the_bet(*handfuls)

    def use_entry(self, entry: EntryPanel) -> None:
        """Lets chips be taken from the tray on the felt, and shows them beside the bet."""

        def lay(cut: Cut) -> None:
            if entry.takes_chips:
                self.table.lay_beside_the_bet(
                    *[Handful(cut, tr("Your answer"), colours.GOLD)] * bool(cut)
                )

        def add(chip: Chip) -> None:
            if entry.isVisible() and entry.takes_chips:
                entry.add_chips((chip, 1))

        def take_back() -> None:
            if entry.isVisible():
                entry.take_back_chips()

        entry.chips_changed.connect(lay)
        entry.box_typed.connect(self._look_closer)
        self.table.chip_clicked.connect(add)
        self.table.handful_clicked.connect(take_back)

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
        scene = self.scene_for(question, figures)
        self.table.prepare(scene)
        self.close_up.prepare(scene)

    def show_panel(self, widget: QWidget) -> None:
        self.setFocus()
        # The foot has a fixed size, so nothing around it needs to be laid out again.
        with one_layout_pass(self._foot):
            self.panels.setCurrentWidget(widget)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        """Every control here has a key of its own, so Tab has nowhere to go."""
        return True

    def _look_closer(self, number: int) -> None:
        """Choosing the same box again goes on to its next bettor."""
        scene, shown = self.table.scene, self.close_up.scene
        if not (self._may_look_closer and scene and shown):
            return
        for box in scene.table.boxes:
            if box.number == number:
                last = shown.marked[0].position if shown.marked_box == number else 0
                position = last % len(box.bets) + 1
                hands = range(1, len(box.hands) + 1)
                marked = tuple(WagerRef(number, position, Wager.HAND, hand) for hand in hands)
                self.close_up.show_scene(scene._replace(marked=marked, dealer_marked=False))


def _lays_chips(house: House, answer: Answer) -> bool:
    is_given = answer.call.has_amount and answer.call is not Call.TAKE
    return is_given and not answer.amount % house.smallest_chip
