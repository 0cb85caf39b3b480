"""Reading a stack, and making change."""

from drills.chips import answers, lessons, mistakes, skills
from trainer.questions.model import Drill

DRILL = Drill(
    "chips",
    "Chips and change",
    "Read a stack, make change",
    "5C TD",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes.MISTAKES,
    exam_questions=0,
    is_first_week=True,
    teach=lessons.teach,
)
