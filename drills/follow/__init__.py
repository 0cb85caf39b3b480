"""What a box's followers add, may decline, and win or lose."""

from drills.common.lessons import teacher
from drills.follow.answers import explain, frame, key
from drills.follow.lessons import LESSONS
from drills.follow.mistakes import MISTAKES, slips
from drills.follow.skills import SKILLS
from drills.staging.bets import has_followers
from trainer.questions.model import Drill

DRILL = Drill(
    "follow",
    "Follow the box",
    "What the followers do",
    "8S 8D",
    SKILLS,
    frame,
    key,
    explain,
    slips,
    MISTAKES,
    exam_questions=10,
    is_offered=has_followers,
    teach=teacher(LESSONS),
)
