"""What went well in a run or an exam, and what to do next."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from trainer.exams.attempts import Outcome
from trainer.exams.paper import Paper
from trainer.i18n.messages import tr, tr_plural
from trainer.i18n.prose import sentences
from trainer.questions.model import Drills, Skill, skills_by_name

_MOST_NAMED = 3


class Advice(NamedTuple):
    went_well: str
    next_step: str
    to_practise: Skill | None = None


def advice_on(answers: Iterable[tuple[str, bool]], drills: Drills) -> Advice:
    """`answers` has the skill of each answer, and whether the answer was correct."""
    skills = skills_by_name(drills)
    right, wrong = Counter[str](), Counter[str]()
    longest = in_a_row = 0
    for skill, is_right in answers:
        (right if is_right else wrong)[skill] += 1
        in_a_row = in_a_row + 1 if is_right else 0
        longest = max(longest, in_a_row)
    faultless = [skills[name].title for name, _ in right.most_common() if name not in wrong]
    went_well = _went_well(longest, faultless, has_misses=bool(wrong))
    if not wrong:
        return Advice(went_well, tr("Try to answer faster, or choose another drill."))
    [(name, misses)] = wrong.most_common(1)
    next_step = tr_plural(
        "Practise the skill “{skill}”. You missed {count} question there.",
        "Practise the skill “{skill}”. You missed {count} questions there.",
        misses,
        skill=skills[name].title,
    )
    return Advice(went_well, next_step, skills[name])


def _went_well(in_a_row: int, faultless: list[str], *, has_misses: bool) -> str:
    if not has_misses:
        return tr("Every answer was correct.")
    if not in_a_row:
        return tr("There was no correct answer this time. Each question below has an explanation.")
    streak = tr_plural(
        "You gave {count} correct answer.", "You gave {count} correct answers in a row.", in_a_row
    )
    named = "; ".join(faultless[:_MOST_NAMED])
    return sentences(streak, named and tr("Skills with no mistakes: {skills}.", skills=named))


def exam_advice(paper: Paper, drills: Drills) -> Advice:
    attempt, marks = paper.attempt, [line.mark for line in paper.lines]
    advice = advice_on(((each.question.skill, each.is_right) for each in marks), drills)
    if attempt.outcome is not Outcome.PASSED:
        return advice
    if attempt.is_mock:
        step = tr("Ask a supervisor to start your real exam.")
    elif attempt.certificate:
        step = tr("The certificate is issued. A supervisor can print it.")
    else:
        step = tr("A supervisor must sign off this exam and issue the certificate.")
    return advice._replace(
        next_step=sentences(step, advice.next_step if advice.to_practise else "")
    )
