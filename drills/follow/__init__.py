"""What a box's followers add, may decline, and win or lose."""

from drills.common.conditions import has_followers
from drills.common.mistakes import mistakes_in
from drills.follow import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "follow",
    Message("Followers"),
    Message("Several players on one box"),
    "8S 8D",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    exam_questions=10,
    is_offered=has_followers,
)
