"""Every screen and PDF, in a language that is 40% longer, on the smallest supported screen."""

import re
import shutil
from collections import defaultdict

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QComboBox,
    QLineEdit,
    QScrollArea,
    QTabBar,
    QTextBrowser,
    QWidget,
)

from scripts.messages import TEMPLATE
from tests.i18n.pseudo import UNSEEN_BRACKETS, in_unseen_brackets, pseudo_language
from tests.sweeps import IS_THOROUGH
from tests.ui.pdf.reading import pdf_text
from tests.ui.tour import Tour, fill_for_the_tour
from trainer.i18n import language
from trainer.site import keys
from ui.pdf.lettering import WrappedText
from ui.table import ink
from ui.widgets.rows import RowsView

SMALLEST_SCREEN = (910, 512)
CODES = ["pseudo", *language.language_codes()[1:]]
SAME_IN_EVERY_LANGUAGE = re.compile(
    r"Dealer Trainer|English|Three Sevens|Hole Card|TriLux Bonus|Windows-|Scroll (Left|Right)|"
    r"dealer-trainer .*|\S*[/\\]\S+|postgresql"
    r"|\b(Enter|Esc|Tab|Ctrl|Alt|Down|min|and|or|PDF|CSV|EUR|USD|GBP)\b"
)


def bracketed(text):
    return text.translate(str.maketrans(UNSEEN_BRACKETS, "[]"))


def outside_brackets(text):
    text = bracketed(text)
    while (shorter := re.sub(r"\[[^\[\]]*\]", " ", text)) != text:
        text = shorter
    return text


def english_in(text, vocabulary):
    rest = SAME_IN_EVERY_LANGUAGE.sub(" ", outside_brackets(text))
    return set(re.findall(r"\w{3,}", rest.lower())) & vocabulary


def is_cut_short(text):
    """Every message ends in a bracket."""
    return bracketed(text).count("[") > bracketed(text).count("]")


class Inspector:
    """Watches what is really painted, since widgets shorten their text as they paint it."""

    def __init__(self, monkeypatch):
        self.faults, self.screens, self._painted = defaultdict(set), [], []
        self._is_looking = False
        messages = " ".join(
            re.findall(r'^msgid\S* "(.*)"', TEMPLATE.read_text("utf-8"), re.MULTILINE)
        )
        self._vocabulary = set(re.findall(r"[a-z]{3,}", messages.lower()))
        draw_text, outline, wrap = QPainter.drawText, ink._outline, WrappedText.__init__

        def watch_drawing(painter, *arguments):
            self._check_drawing(painter, *arguments)
            return draw_text(painter, *arguments)

        monkeypatch.setattr(QPainter, "drawText", watch_drawing)
        monkeypatch.setattr(ink, "_outline", lambda text: outline(self._noted(text)))
        monkeypatch.setattr(
            WrappedText, "__init__", lambda it, text, *more: wrap(it, self._noted(text), *more)
        )

    def look(self, name, window):
        self.screens.append(name)
        self._is_looking = True
        window.grab()
        self._is_looking = False
        for widget in window.findChildren(QWidget):
            if widget.isVisible():
                self._check_widget(widget)
        self.check_texts()

    def check_texts(self):
        texts, self._painted = self._painted, []
        for text in set(texts):
            if english_in(text, self._vocabulary) and not is_cut_short(text):
                self._report("English", text)

    def _noted(self, text):
        self._painted.append(text)
        return text

    def _report(self, fault, text):
        self.faults[f"{fault}: {text[:70]}"].add(self.screens[-1] if self.screens else "")

    def _check_drawing(self, painter, *arguments):
        text = self._noted(arguments[-1])
        if (
            not self._is_looking
            or len(arguments) != 3
            or not isinstance(arguments[0], QRect | QRectF)
        ):
            return
        room = QRectF(arguments[0])
        needed = painter.boundingRect(room, getattr(arguments[1], "value", arguments[1]), text)
        if (
            is_cut_short(text)
            or needed.width() > room.width() + 2
            or needed.height() > room.height() + 4
        ):
            self._report("Cut off", text)

    def _check_widget(self, widget):
        parent = widget.parentWidget()
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            self._report("Too wide", type(widget.widget()).__name__)
        is_scrolled = isinstance(parent.parentWidget(), QAbstractScrollArea)
        if (
            not is_scrolled
            and not widget.isWindow()
            and not parent.rect().adjusted(-2, -2, 2, 2).contains(widget.geometry())
            and widget.accessibleName()
        ):
            self._report("Outside", widget.accessibleName())
        if isinstance(widget, QTabBar):
            self._painted += map(widget.tabText, range(widget.count()))
        elif isinstance(widget, QComboBox):
            self._painted += map(widget.itemText, range(widget.count()))
            text = widget.currentText()
            if "[" in bracketed(text) and (
                is_cut_short(text)
                or widget.fontMetrics().horizontalAdvance(text) > widget.width() - 30
            ):
                self._report("Cut off", text)
        elif isinstance(widget, QLineEdit):
            self._noted(widget.placeholderText())
        elif isinstance(widget, QTextBrowser):
            self._painted += widget.toPlainText().splitlines()
        elif isinstance(widget, RowsView):
            self._painted += (column.title for column in widget.columns)
        self._painted += (widget.accessibleName(), widget.toolTip() * ("<" not in widget.toolTip()))


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with language.speaking(pseudo_language()), pytest.MonkeyPatch.context() as patch:
        patch.setattr(keys, "SCRYPT_COST", {"n": 16, "r": 1, "p": 1})
        return fill_for_the_tour(tmp_path_factory.mktemp("sample"))


@pytest.mark.parametrize("code", CODES)
def test_nothing_is_untranslated_or_cut_off(qapp, tmp_path, monkeypatch, sample, code):
    spoken = pseudo_language() if code == "pseudo" else in_unseen_brackets(code)
    monkeypatch.setattr(language, "_chosen", spoken)
    shutil.copytree(sample, tmp_path / "sample")
    inspector = Inspector(monkeypatch)
    is_whole = IS_THOROUGH or code == "pseudo"
    Tour(tmp_path, SMALLEST_SCREEN, inspector.look, is_whole=is_whole).run()
    inspector.check_texts()
    documents = {file.name: pdf_text(file) for file in tmp_path.glob("*.pdf")}
    faults = [f"{fault}  ({min(screens)})" for fault, screens in inspector.faults.items()]
    assert not faults, "\n".join(faults)
    assert [name for name, text in documents.items() if is_cut_short(text)] == []
    assert len(inspector.screens) > (150 if is_whole else 80)
    assert len(documents) >= 7 or not is_whole
