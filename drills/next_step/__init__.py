"""What the dealer does next. It is asked only in a shoe, where the round itself gives the key."""

from drills.common.mistakes import mistakes_in
from drills.next_step import answers, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "next-step",
    Message("The next step"),
    Message("The order of a round"),
    "AS",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    is_only_in_a_shoe=True,
)
