"""A colleague's table: let it stand, or call the inspector."""

from drills.common.mistakes import mistakes_in
from drills.inspect import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "inspect",
    Message("Is anything wrong?"),
    Message("Check a colleague's table"),
    "TH 7S 4D",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    is_optional=True,
)
