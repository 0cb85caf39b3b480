"""Every language has every message, with the same placeholders and numbers."""

import json
import re
from functools import cache
from string import Formatter

import pytest

from drills.registry import DRILLS
from scripts.messages import CATALOGUES, TEMPLATE, read_catalogue
from tests.support import practise
from trainer.blueprints.blueprint import default_blueprint
from trainer.blueprints.parts import first_part
from trainer.houses.catalogue import find_house
from trainer.i18n.language import language_codes, language_named, speaking
from trainer.questions.feedback import feedback_on
from trainer.questions.notation import write_question
from trainer.site.blueprints import blueprint_for

CODES = sorted(file.stem for file in CATALOGUES.glob("*.po"))
each_language = pytest.mark.parametrize("code", CODES)


@cache
def messages(code):
    file = CATALOGUES / f"{code}.po" if code else TEMPLATE
    return {(each.context, each.id): each for each in read_catalogue(file) if each.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {field for _, field, _, _ in Formatter().parse(text)} - {None}


def test_the_promised_languages_are_there():
    assert {"de", "es", "fr", "it"} <= set(CODES) == set(language_codes()) - {"en"}


@each_language
def test_no_message_is_missing(code):
    done = {
        key for key, each in messages(code).items() if all(forms(each.string)) and not each.fuzzy
    }
    assert messages("").keys() ^ done == set(), "Run scripts/messages.py, and translate these"


@each_language
def test_placeholders_and_numbers_are_kept(code):
    def facts(texts):
        return {
            (frozenset(placeholders(it)), frozenset(re.findall(r"\d+", it))) for it in forms(texts)
        }

    assert [it.id for it in messages(code).values() if facts(it.id) != facts(it.string)] == []


@each_language
def test_a_text_names_the_same_keys(code):
    def keys(texts):
        return set(re.findall(r"\b(?:F\d+|Enter|Esc|(?:Ctrl|Alt)\+\w+)\b", " ".join(forms(texts))))

    pressing = [it for it in messages(code).values() if re.search("[Pp]ress|F\\d|\\+", str(it.id))]
    assert [it.id for it in pressing if keys(it.id) - keys(it.string)] == []


@each_language
def test_the_compiled_catalogue_is_up_to_date(code):
    compiled = language_named(code).catalogue

    def used(message):
        if message.pluralizable:
            return compiled.ngettext(*message.id, 1)
        return (
            compiled.pgettext(message.context, message.id)
            if message.context
            else compiled.gettext(message.id)
        )

    stale = [it.id for it in messages(code).values() if used(it) != forms(it.string)[0]]
    assert stale == [], "Run scripts/messages.py"


@pytest.mark.parametrize(
    ("code", "system", "spoken", "region"),
    [
        ("de", "de_CH", "de", "de_CH"),
        ("de", "en_US", "de", "de"),
        ("en", "fr_FR", "en", "en_GB"),
        ("cs", "cs_CZ", "en", "cs_CZ"),
        ("../x", "", "en", "en_GB"),
    ],
)
def test_a_language_takes_the_systems_region_where_that_fits(code, system, spoken, region):
    assert language_named(code, system)[:2] == (spoken, region)


@each_language
def test_an_exam_is_the_same_in_every_language(code):
    def exam():
        house = find_house("trilux")
        blueprint = blueprint_for(None, DRILLS, house, default_blueprint(DRILLS))
        return [write_question(each.question) for each in first_part(blueprint, DRILLS, house, "1")]

    with speaking(language_named(code)):
        translated = exam()
    assert translated == exam()


def test_an_answer_is_reviewed_in_another_language(records, ana):
    with speaking(language_named("fr")):
        practise(records, ana, [False], drill="dealer-call")
    [row] = records.answers.of_trainee(ana.id)
    assert feedback_on(records.answers.reopen(row.id, DRILLS)).headline.startswith("Correct answer")
    with speaking(language_named("de")):
        assert "Antwort" in feedback_on(records.answers.reopen(row.id, DRILLS)).headline


def test_a_command_takes_the_language_anywhere_and_leaves_json_in_english(run):
    english = run("house", "show", "trilux").stdout
    german = run("--language", "de", "house", "show", "trilux").stdout
    assert "Croupier" in german
    assert run("house", "show", "trilux", "--language", "de").stdout == german
    assert run("house", "show", "trilux").stdout == english
    asked = ("questions", "--seed", 1, "--json")
    assert json.loads(run(*asked, "--language", "it").stdout.splitlines()[0]) == json.loads(
        run(*asked).stdout.splitlines()[0]
    )


def test_help_is_translated_for_that_call_only(run):
    assert "How many questions" not in run("questions", "--language", "es", "--help").stdout
    assert "How many questions" in run("questions", "--help").stdout
