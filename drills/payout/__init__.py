"""Pay, take or push one wager, as it falls due."""

from drills.common.mistakes import mistakes_in
from drills.payout import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "payout",
    Message("Payouts"),
    Message("Pay, take or push"),
    "AS KH",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    exam_questions=25,
)
