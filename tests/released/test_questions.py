"""Every question that the release stored can be shown again, with the key of its day."""

import json

import pytest

from drills.registry import DRILLS
from tests.released.files import read_json
from tests.released.matching import released_part
from tests.support import stored
from trainer.houses.catalogue import find_house
from trainer.questions.feedback import feedback_on
from trainer.questions.marking import mark
from trainer.questions.notation import read_situation, write_answer, write_question
from ui.question.review import review_answers


def assert_shows(marked, row):
    shown, then = write_question(marked.question), json.loads(row["situation"])
    then |= {name: row[name] for name in ("drill", "skill", "difficulty")}
    then["table"].pop("house", None)
    assert released_part(shown, then) == then
    assert shown["answer"] == json.loads(row["key"])
    assert shown["prompt"]
    assert shown["answer"]["call"] in shown["calls"]
    feedback = feedback_on(marked)
    assert feedback.headline
    assert feedback.explanation.rule


def test_every_answer_reopens_with_its_mark_and_feedback(records, folder):
    details = {row["id"]: row for row in stored(folder, "answer_details")}
    answers = stored(folder)
    assert len(answers) == 182
    for row in answers:
        marked = records.answers.reopen(row["id"], DRILLS)
        assert_shows(marked, row | details[row["id"]])
        assert write_answer(marked.entry) == json.loads(details[row["id"]]["entry"])
        assert (marked.is_right, marked.money_error) == (row["correct"], row["money_error"])


def test_every_exam_question_reopens(records, folder):
    versions = {row["id"]: row["house_version"] for row in stored(folder, "runs")}
    rows = stored(folder, "sitting_questions")
    assert len(rows) == 60
    for row in rows:
        form = records.sittings.form(row["sitting"], versions[row["sitting"]], DRILLS, [])
        assert_shows(mark(form[row["position"] - 1].question, None), row)


def test_a_right_and_a_wrong_answer_of_each_drill_are_painted(user, folder):
    sample = {(row["drill"], row["correct"]): row["id"] for row in stored(folder)}
    assert {drill for drill, _ in sample} == set(read_json("interface.json")["codes"]["skills"])
    review_answers(user.app, list(sample.values()), 0)
    pictures = set()
    for index, (_, is_right) in enumerate(sample):
        user.screen.show_answer(index)
        user.settle()
        assert user.reads("✓" if is_right else "✕")
        picture = user.screen.table.grab().toImage()
        pictures.add(bytes(picture.constBits()))
    assert len(pictures) == len(sample)


@pytest.mark.parametrize("coded", read_json("class-codes.json"), ids=lambda coded: coded["house"])
def test_the_questions_of_a_class_code_keep_their_answers(coded):
    for then in coded["questions"]:
        situation = read_situation(then, find_house(then["table"]["house"]))
        assert write_answer(DRILLS[then["drill"]].key(situation)) == then["answer"]
