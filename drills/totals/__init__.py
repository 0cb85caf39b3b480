"""The running total of the dealer's or a player's hand, called as each card lands."""

from drills.common.mistakes import mistakes_in
from drills.totals import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "totals",
    Message("Card totals"),
    Message("Add up a hand, card by card"),
    "AS 5D",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    is_first_week=True,
    carry_on=skills.carry_on,
)
