"""A player asks for something: allow it, refuse it or call the inspector."""

from drills.common.lessons import teacher
from drills.requests.answers import explain, key
from drills.requests.lessons import LESSONS
from drills.requests.mistakes import MISTAKES, slips
from drills.requests.skills import SKILLS
from drills.requests.wordings import frame
from trainer.questions.model import Drill

DRILL = Drill(
    "requests",
    "Requests",
    "Allow, refuse or refer",
    "KS QD",
    SKILLS,
    frame,
    key,
    explain,
    slips,
    MISTAKES,
    exam_questions=10,
    teach=teacher(LESSONS),
)
