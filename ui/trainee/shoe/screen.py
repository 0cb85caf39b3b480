"""Dealing a shoe: the practice screen at table pace, with nothing ringed for the trainee."""

from trainer.i18n.messages import tr
from trainer.i18n.prose import dotted
from trainer.practice.shoe_run import ShoeRun
from trainer.questions.marking import Mark
from trainer.questions.model import Answer, Call, Question
from ui.question.practice_screen import PracticeScreen
from ui.table.scene import Scene, scene_of

_BEFORE_CUT_CARD = 0.75


class ShoeScreen(PracticeScreen):
    def __init__(self, run: ShoeRun, *, chips_only: bool) -> None:
        super().__init__(run, chips_only=chips_only)
        self._shoe = run
        self.entry.keep_table_pace()
        self.table.box_clicked.connect(self._settle_at)

    def show_table(self, question: Question, figures: bool = False) -> None:
        super().show_table(question, figures)
        self.title.setText(dotted(tr("Deal a shoe"), self.run.trainee.name))

    def show_scene(self, scene: Scene) -> None:
        self.close_up.show_scene(scene)
        (self.table.move_to if self._shoe.chosen.animates else self.table.show_scene)(scene)

    def scene_for(self, question: Question, figures: bool) -> Scene:
        decision, has_aid = self._shoe.decision, self._shoe.chosen.has_aid
        return scene_of(question, is_answered=has_aid)._replace(
            dealer_marked=False,
            has_rings=has_aid,
            speaker=question.situation.ask["box"] if "request" in question.situation.ask else None,
            said=decision.said,
            shoe_used=decision.shoe_used,
        )

    def _show_feedback(self, mark: Mark) -> None:
        """A dealer gets no applause: a right call simply moves the round on."""
        if mark.is_right and not self.entry.clumsy:
            self.go_on()
        else:
            super()._show_feedback(mark)

    def _show_status(self) -> None:
        run = self._shoe
        parts = [
            tr("Round {number}", number=run.rounds_finished + 1),
            tr("Mistakes: {number}", number=run.answered - run.correct),
        ]
        if self._shows_timer and run.rounds_an_hour:
            parts.append(tr("Rounds per hour: {number}", number=run.rounds_an_hour))
        self.progress.show_share(0 if run.is_over else run.decision.shoe_used / _BEFORE_CUT_CARD)
        self.status.setText("      ".join(parts))

    def _settle_at(self, box: int) -> None:
        if box and self.mark is None and not self.saving.is_waiting:
            self.entry.give_number(Answer(Call.SETTLE, number=box))
