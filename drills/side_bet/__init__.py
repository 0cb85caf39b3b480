"""Settle a side bet by its pay table."""

from drills.common.mistakes import mistakes_in
from drills.side_bet import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "side-bet",
    Message("Side bets"),
    Message("Pay or take by the pay table"),
    "7H 8H 9H",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    (*mistakes.MISREADINGS.values(), *mistakes_in(mistakes)),
    lessons.LESSONS,
    exam_questions=5,
    examined_with="payout",
    is_offered=lambda house: bool(house.side_bets),
)
