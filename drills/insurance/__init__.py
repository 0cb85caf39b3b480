"""The least and the most that a player may insure for."""

from drills.common.conditions import can_insure
from drills.common.mistakes import mistakes_in
from drills.insurance import answers, lessons, mistakes, skills
from trainer.questions.model import Drill

DRILL = Drill(
    "insurance",
    "Insurance limit",
    "The least and the most",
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
