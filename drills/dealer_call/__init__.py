"""Draw or stand, for the dealer's own hand."""

from drills.common.mistakes import mistakes_in
from drills.dealer_call import answers, lessons, mistakes, skills
from trainer.i18n.messages import Message
from trainer.questions.model import Drill

DRILL = Drill(
    "dealer-call",
    Message("Draw or stand"),
    Message("Play the dealer's hand"),
    "AD 6C",
    skills.SKILLS,
    answers.frame,
    answers.key,
    answers.explain,
    mistakes.slips,
    mistakes_in(mistakes),
    lessons.LESSONS,
    exam_questions=10,
)
