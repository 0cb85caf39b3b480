"""Settle the side bet by the house's pay table."""

from drills.common.mistakes import mistakes_in
from drills.side_bet import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "side-bet",
    Message("Side bet"),
    Message("Settle three-card hands"),
    "7H 8H 9H",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    exam_questions=5,
    examined_with="payout",
    is_offered=lambda house: house.side_bet is not None,
)
