"""Reading a stack, and making change."""

from drills.chips import answers, lessons, mistakes, skills
from drills.common.mistakes import mistakes_in
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "chips",
    Message("Chips and change"),
    Message("Count a stack and give change"),
    "5C TD",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    is_first_week=True,
)
