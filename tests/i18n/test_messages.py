import ast
from functools import cache
from string import Formatter

import pytest

from scripts.messages import KEYWORDS, ROOT, TEMPLATE, source_files, template
from tests.i18n.pseudo import disguised
from trainer.i18n.messages import Message, tr, tr_plural

TEXTS = {"tr": [0], "tr_context": [1], "tr_plural": [0, 1], "Message": [0], "ContextMessage": [0]}


def calls_in(node, is_at_import=True):
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS:
        yield node, is_at_import
    for field, value in ast.iter_fields(node):
        is_deferred = field == "body" and isinstance(node, ast.FunctionDef | ast.Lambda)
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from calls_in(child, is_at_import and not is_deferred)


@cache
def calls():
    return [
        (f"{file.relative_to(ROOT)}:{call.lineno}", call, is_at_import)
        for file in source_files()
        if file != ROOT / "trainer/i18n/messages.py"
        for call, is_at_import in calls_in(ast.parse(file.read_text("utf-8")))
    ]


def fault_in(call, is_at_import):
    name = call.func.id
    texts = [call.args[at] for at in TEXTS[name]]
    if not all(isinstance(text, ast.Constant) for text in texts):
        return "the text is not a literal"
    used = {field for text in texts for _, field, _, _ in Formatter().parse(text.value)} - {None}
    if not all(field.isidentifier() for field in used):
        return "a placeholder has no plain name"
    if not name.startswith("tr"):
        return None
    if is_at_import:
        return "it is translated at import"
    given = {each.arg for each in call.keywords}
    if used - ({"count"} if name == "tr_plural" else set()) != given:
        return "the placeholders and the values differ"
    return None


def test_every_message_can_be_translated():
    assert {place: fault for place, *call in calls() if (fault := fault_in(*call))} == {}


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ('def f(x): tr(f"Pay {x}")', "not a literal"),
        ('def f(x): tr("Pay {}")', "no plain name"),
        ('def f(x): tr("Pay {amount}", x=x)', "differ"),
        ('def f(x=tr("Pay")): pass', "at import"),
        ('class A: title = tr("Pay")', "at import"),
    ],
)
def test_the_check_finds_each_fault(source, fault):
    [call] = calls_in(ast.parse(source))
    assert fault in fault_in(*call)


def test_a_value_is_never_read_as_a_template():
    assert tr("Hello, {name}.", name="{name} %s") == "Hello, {name} %s."
    assert Message("Hello, {name}.")(name="{0}") == "Hello, {0}."


def test_a_count_picks_its_form_and_is_grouped():
    counted = [tr_plural("{count} deck", "{count} decks", count) for count in (0, 1, 1250)]
    assert counted == ["0 decks", "1 deck", "1,250 decks"]


def test_the_pseudo_language_is_accented_and_longer_and_keeps_placeholders():
    assert disguised("Pay the bet of {amount}") == "[Páý thé bét óf {amount} öñé]"


def test_the_template_is_up_to_date():
    assert TEMPLATE.read_bytes().replace(b"\r", b"") == template(), "Run scripts/messages.py"
