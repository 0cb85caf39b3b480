"""Dealing a shoe: the practice screen at table pace, with nothing marked until a box is chosen."""

from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.practice.shoe_run import ShoeRun
from trainer.questions.marking import Mark
from trainer.questions.model import Answer, Call, Question
from ui.question.practice_screen import PracticeScreen
from ui.table.scene import Scene, scene_of


class ShoeScreen(PracticeScreen):
    def __init__(self, run: ShoeRun, *, chips_only: bool, animates: bool) -> None:
        super().__init__(run, chips_only=chips_only)
        self._shoe, self._animates = run, animates
        self.entry.keep_table_pace()
        self.table.box_clicked.connect(self._settle_at)

    def show_table(self, question: Question, figures: bool = False) -> None:
        scene = _scene(question)
        self.close_up.show_scene(scene)
        (self.table.move_to if self._animates else self.table.show_scene)(scene)
        self.title.setText(dotted(tr("Deal a shoe"), self.run.trainee.name))

    def prepare_table(self, question: Question, figures: bool = False) -> None:
        self.table.prepare(_scene(question))

    def _show_feedback(self, mark: Mark) -> None:
        """A dealer gets no applause: a right call simply moves the round on."""
        if mark.is_right and not self.entry.clumsy:
            self.go_on()
        else:
            super()._show_feedback(mark)
            if mark.question.framing.marked_once_answered:
                self.show_scene(scene_of(mark.question, is_answered=True))

    def _show_status(self) -> None:
        run = self._shoe
        parts = [
            tr("Round {number}", number=run.rounds_finished + 1),
            tr("Mistakes: {number}", number=run.answered - run.correct),
        ]
        if self._shows_timer and run.rounds_an_hour:
            parts.append(tr("Rounds per hour: {number}", number=run.rounds_an_hour))
        self.status.setText("      ".join(parts))

    def _settle_at(self, box: int) -> None:
        if box and self.mark is None and not self.saving.is_waiting:
            self.entry.give_number(Answer(Call.SETTLE, number=box))


def _scene(question: Question) -> Scene:
    calls, scene = question.framing.calls, scene_of(question)
    ask = question.situation.ask
    speaker = ask.get("box") if Call.INSPECTOR in calls and not ask.get("unspoken") else None
    return scene._replace(dealer_marked=False, speaker=speaker)
