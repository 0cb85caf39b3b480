"""Pay, take or push one wager, as it falls due."""

from drills.common.lessons import teacher
from drills.payout.answers import explain, frame, key
from drills.payout.lessons import LESSONS
from drills.payout.mistakes import MISTAKES, slips
from drills.payout.skills import SKILLS
from trainer.questions.model import Drill

DRILL = Drill(
    "payout",
    "Payouts",
    "Pay, take or push",
    "AS KH",
    SKILLS,
    frame,
    key,
    explain,
    slips,
    MISTAKES,
    exam_questions=25,
    teach=teacher(LESSONS),
)
