"""A player asks for something: allow it, refuse it or call the inspector."""

from drills.common.mistakes import mistakes_in
from drills.requests import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "requests",
    Message("Player requests"),
    Message("Allow, refuse or call the inspector"),
    "KS QD",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    exam_questions=10,
)
