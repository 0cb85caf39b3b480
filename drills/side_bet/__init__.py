"""Settle the side bet by the house's pay table."""

from drills.common.lessons import teacher
from drills.side_bet.answers import explain, frame, key
from drills.side_bet.classifying import skill_of
from drills.side_bet.lessons import LESSONS
from drills.side_bet.mistakes import MISTAKES, slips
from drills.side_bet.skills import SKILLS
from trainer.questions.model import Drill

__all__ = ["DRILL", "skill_of"]

DRILL = Drill(
    "side-bet",
    "Side bet",
    "Three-card hands",
    "7H 8H 9H",
    SKILLS,
    frame,
    key,
    explain,
    slips,
    MISTAKES,
    exam_questions=5,
    examined_with="payout",
    is_offered=lambda house: house.side_bet is not None,
    teach=teacher(LESSONS),
)
