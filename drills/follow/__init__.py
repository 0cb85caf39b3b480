"""What a box's followers add, may decline, and win or lose."""

from drills.common.conditions import has_followers
from drills.common.mistakes import mistakes_in
from drills.follow import answers, lessons, mistakes, skills
from trainer.questions.model import Drill

DRILL = Drill(
    "follow",
    "Follow the box",
    "What the followers do",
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
