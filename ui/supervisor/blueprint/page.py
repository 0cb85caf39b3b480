"""The editor of a site's exams."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, QSignalBlocker, Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QTabWidget, QWidget

from trainer.base.errors import Refused
from trainer.base.names import LONGEST_NAME
from trainer.blueprints import edits
from trainer.blueprints.blueprint import (
    MOST_QUESTIONS,
    MOST_SECTIONS,
    Blueprint,
    ExamSection,
    adapt,
    check_blueprint,
    default_blueprint,
)
from trainer.blueprints.description import skill_notes
from trainer.engine.house import House
from trainer.i18n.messages import Message, tr
from trainer.questions.model import Drills
from ui.app.screen import Screen
from ui.supervisor.blueprint.figures import BlueprintFigures
from ui.supervisor.blueprint.rules import RulesCard
from ui.supervisor.blueprint.skills import SkillTicks
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, keyed_button
from ui.widgets.cells import Column, count_cell
from ui.widgets.choice import Choice, NumberField
from ui.widgets.dialogs import confirm
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import Grow, card, column, page, panel, row
from ui.widgets.rows import RowsView
from ui.widgets.zoom import sized

_PURPOSE = Message("Practice exams and the status “Ready” follow the default exam.")


class BlueprintPage(Screen):
    saved = Signal(object)
    """A blueprint that has passed its check."""
    print_wanted = Signal(object)
    """The blueprint on show, adapted to the house."""

    adapted = Signal(object)
    """The blueprint on show has changed. Answer with `show_full_core`."""
    new_wanted = Signal()
    default_wanted = Signal(object)
    removal_wanted = Signal(object)

    def __init__(self, drills: Drills, house: House, left_out: Collection[str]) -> None:
        super().__init__()
        self._drills, self._house, self._left_out = drills, house, left_out
        self._draft = self._stored = self._stored_before = default_blueprint(drills)
        self._exams: Sequence[Blueprint] = ()
        self._adapted: Blueprint | None = None
        self._chosen = 0
        self.status = Label(role="muted", wrap=True)
        self.figures = BlueprintFigures(drills, house)
        self.rules = RulesCard(self._edit)
        self.tabs = QTabWidget()
        self.tabs.addTab(self.rules, tr("Type, time and attempts"))
        self.tabs.addTab(
            panel(row(self._section_list(), Grow(self._section_card()))), tr("Sections")
        )
        self.setLayout(page(self._heading(), Grow(self.tabs), self.figures))
        self.setFocusProxy(self.exam)

    def show_exams(self, exams: Sequence[Blueprint], id_: str | None) -> None:
        """Opens the exam with that id, or else the default, which comes first."""
        self._stored = next((each for each in exams if each.id == id_), exams[0])
        self.list_exams(exams)
        self._load(self._stored, 0)

    def list_exams(self, exams: Sequence[Blueprint]) -> None:
        self._exams, default = exams, exams[0]
        names = [(tr("{name} (default)", name=default.label), default.id)]
        self.exam.offer(names + [(each.label, each.id) for each in exams[1:]])
        self.exam.choose(self._stored.id)
        for button in (self.make_default, self.remove_exam):
            button.setVisible(self._stored.id != default.id)

    def show_full_core(self, adapted: Blueprint, full: Blueprint) -> None:
        if adapted == self._adapted and full != adapted:
            self._show_figures(full)

    @property
    def blueprint(self) -> Blueprint:
        return edits.with_tidy_titles(self._draft)

    @property
    def has_unsaved_changes(self) -> bool:
        return self.blueprint != self._stored

    def may_close(self) -> bool:
        if not self.has_unsaved_changes:
            return True
        text = tr("If you leave this page now, your changes are lost.")
        return confirm(self, tr("Your changes are not saved"), text, yes=tr("Leave"), no=tr("Stay"))

    def say(self, text: str) -> None:
        self.status.say(text, colours.TEXT)

    def say_not_saved(self, text: str) -> None:
        """The last save failed, so its changes count as unsaved again."""
        self._stored = self._stored_before
        self.status.say(text, colours.WRONG)

    def _section_list(self) -> QWidget:
        columns = [Column(tr("Section"), 3), Column(tr("Questions"), 1.3, is_figure=True)]
        self.sections = RowsView(tr("Sections"), columns)
        self.sections.selectionModel().currentRowChanged.connect(self._choose)
        self.add = Button(tr("Add"), self._add_section)
        self.remove = Button(tr("Remove"), self._remove_section)
        self.add.setAccessibleName(tr("Add a section"))
        self.remove.setAccessibleName(tr("Remove the section"))
        side = column(Grow(self.sections), Flow(self.add, self.remove), gap=8)
        return sized(panel(side), width=340)

    def _section_card(self) -> QWidget:
        self.title = QLineEdit(placeholderText=tr("Name of the section"), maxLength=LONGEST_NAME)
        self.title.setAccessibleName(tr("Name of the section"))
        self.title.textEdited.connect(self._edit_section)
        self.questions = NumberField(tr("Questions in the section"), 1, MOST_QUESTIONS, 1)
        self.questions.valueChanged.connect(self._edit_section)
        self.skills = SkillTicks(self._drills)
        self.skills.ticked.connect(self._tick)
        top = row(
            Grow(self.title), Label(tr("Questions"), "muted"), sized(self.questions, width=84)
        )
        return card(top, Grow(self.skills), gap=10)

    def _heading(self) -> QLayout:
        self.exam = Choice(tr("Exam"), [("", "")], "", self._choose_exam, longest=60)
        self.make_default = Button(
            tr("Make it the default"), lambda: self.default_wanted.emit(self._stored)
        )
        self.remove_exam = Button(
            tr("Remove the exam…"), lambda: self.removal_wanted.emit(self._stored)
        )
        add = Button(tr("Add an exam…"), self._add_exam, icon="plus")
        self.restore = Button(tr("Use the standard settings"), self._restore, look=QUIET)
        self.print = keyed_button(tr("Print or save…"), self._print, "Ctrl+P")
        self.save = keyed_button(tr("Save"), self._save, "Ctrl+S", PRIMARY)
        top = page_heading(tr("Exam settings"), self.restore, self.print, self.save)
        return column(
            top, Flow(self.exam, self.make_default, self.remove_exam, add), self.status, gap=6
        )

    def _add_exam(self) -> None:
        if self.may_close():
            self.new_wanted.emit()

    def _choose_exam(self, id_: str) -> None:
        if self.may_close():
            self.show_exams(self._exams, id_)
        else:
            self.exam.choose(self._stored.id)

    @property
    def _section(self) -> ExamSection:
        return self._draft.sections[self._chosen]

    def _load(self, draft: Blueprint, chosen: int) -> None:
        """Show a draft that did not come from typing, so that the fields must follow it."""
        self._draft, self._chosen = draft, min(chosen, len(draft.sections) - 1)
        self.rules.show_values(draft)
        self._change(draft)
        self._open_section()

    def _choose(self, index: QModelIndex) -> None:
        chosen = self.sections.shown_rows[index.row()] if index.isValid() else self._chosen
        if chosen != self._chosen:
            self._chosen = chosen
            self._open_section()

    def _open_section(self) -> None:
        self.title.setText(self._section.label)
        with QSignalBlocker(self.questions):
            self.questions.setValue(self._section.questions)
        self._show_skills()
        self.skills.go_to_first_ticked()

    def _change(self, draft: Blueprint) -> None:
        self._draft = draft
        self.rules.show_fields_of(draft)
        self._assess()
        self.sections.show_rows(
            [(each.label, count_cell(each.questions)) for each in draft.sections]
        )
        self.sections.choose_row(self._chosen)
        self._show_skills()
        self.add.setEnabled(len(draft.sections) < MOST_SECTIONS)
        self.remove.setEnabled(len(draft.sections) > 1)
        self.save.setEnabled(self._adapted is not None)
        self.print.setEnabled(self._adapted is not None)
        if self.has_unsaved_changes:
            self.status.say(tr("Your changes are not saved yet."), colours.GOLD)
        else:
            self.status.say(_PURPOSE())

    def _assess(self) -> None:
        blueprint = self.blueprint
        try:
            check_blueprint(blueprint, self._drills)
            self._adapted = adapt(blueprint, self._drills, self._house, self._left_out)
        except Refused as fault:
            self._adapted = None
            self.figures.show_fault(str(fault))
            self.rules.curve.show_exam(None)
        else:
            self._show_figures(self._adapted)
            if blueprint.adaptive:
                self.adapted.emit(self._adapted)

    def _show_figures(self, adapted: Blueprint) -> None:
        self.figures.show_figures(adapted)
        self.rules.curve.show_exam(adapted)

    def _show_skills(self) -> None:
        notes = skill_notes(
            self.blueprint, self._chosen, self._adapted, self._drills, self._house, self._left_out
        )
        self.skills.show_skills(self._section.skills, notes)

    def _edit_section(self) -> None:
        typed, section = self.title.text(), self._section
        title = section.title if typed == section.label else typed
        section = section._replace(title=title, questions=self.questions.value())
        self._change(edits.with_section(self._draft, self._chosen, section))

    def _edit(self, field: str, value: Any) -> None:
        self._change(self._draft._replace(**{field: value}))

    def _tick(self, skill: str, is_ticked: bool) -> None:
        index = self._chosen if is_ticked else None
        self._change(edits.with_skill(self._draft, self._drills, skill, index))

    def _add_section(self) -> None:
        self._load(edits.with_new_section(self._draft), len(self._draft.sections))
        self.title.setFocus()
        self.title.selectAll()

    def _remove_section(self) -> None:
        self._load(edits.without_section(self._draft, self._chosen), self._chosen)

    def _restore(self) -> None:
        draft = self._draft
        standard = default_blueprint(self._drills, is_adaptive=bool(draft.adaptive))
        self._load(standard._replace(id=draft.id, name=draft.name), 0)

    def _print(self) -> None:
        if self._finish_typing():
            self.print_wanted.emit(self._adapted)

    def _save(self) -> None:
        if self._finish_typing():
            self._stored_before, self._stored = self._stored, self.blueprint
            self.status.say(_PURPOSE())
            self.saved.emit(self._stored)

    def _finish_typing(self) -> bool:
        """A shortcut leaves the focus in a half-typed number. True if the result can be used."""
        for number in (self.questions, *self.rules.numbers.values()):
            number.interpretText()
        return self._adapted is not None
