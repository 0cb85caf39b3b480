"""The minimum and the maximum that a player may insure for."""

from drills.common.conditions import can_insure
from drills.common.mistakes import mistakes_in
from drills.insurance import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "insurance",
    Message("Insurance limits"),
    Message("The minimum and the maximum"),
    "AH",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    exam_questions=5,
    is_offered=can_insure,
)
