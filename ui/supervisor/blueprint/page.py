"""The editor of the exam's blueprint."""

from collections.abc import Collection
from functools import partial
from typing import Any

from PySide6.QtCore import QModelIndex, QSignalBlocker, Signal
from PySide6.QtWidgets import QLayout, QLineEdit, QTabWidget, QWidget

from trainer.base.errors import Refused
from trainer.base.names import LONGEST_NAME
from trainer.blueprints import edits
from trainer.blueprints.blueprint import (
    BOUNDS,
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
from ui.supervisor.blueprint.skills import SkillTicks
from ui.widgets import colours
from ui.widgets.buttons import PRIMARY, QUIET, Button, keyed_button
from ui.widgets.cells import Column, count_cell
from ui.widgets.choice import NumberField
from ui.widgets.dialogs import confirm
from ui.widgets.flow import Flow
from ui.widgets.labels import Label, page_heading
from ui.widgets.layouts import SPACE, Grow, card, column, grid, page, panel, row
from ui.widgets.rows import RowsView
from ui.widgets.zoom import sized

_PURPOSE = Message("Every exam at this site follows these settings, with new cards each time.")


class BlueprintPage(Screen):
    saved = Signal(object)
    """A blueprint that has passed its check."""
    print_wanted = Signal(object)
    """The blueprint on show, adapted to the house."""

    def __init__(
        self, blueprint: Blueprint, drills: Drills, house: House, left_out: Collection[str]
    ) -> None:
        super().__init__()
        self._drills, self._house, self._left_out = drills, house, left_out
        self._draft = self._stored = self._stored_before = blueprint
        self._adapted: Blueprint | None = None
        self._chosen = 0
        self.status = Label(role="muted", wrap=True)
        self.figures = BlueprintFigures(drills, house)
        self.tabs = QTabWidget()
        self.tabs.addTab(
            panel(row(self._section_list(), Grow(self._section_card()))), tr("Sections")
        )
        self.tabs.addTab(self._rules_card(), tr("Time, pass mark and attempts"))
        self.setLayout(page(self._heading(), Grow(self.tabs), self.figures))
        self.setFocusProxy(self.sections)
        self._load(blueprint, 0)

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

    def _rules_card(self) -> QWidget:
        self.numbers: dict[str, NumberField] = {}
        lines = []
        for field, bound in BOUNDS.items():
            number = NumberField(bound.title(), bound.least, bound.most, bound.least)
            number.valueChanged.connect(partial(self._edit_number, field))
            self.numbers[field] = sized(number, width=84)
            lines.append(panel(row(number, Grow(Label(bound.title(), wrap=True)))))
        return card(grid(lines, 2), SPACE)

    def _heading(self) -> QLayout:
        self.restore = Button(tr("Use the default settings"), self._restore, look=QUIET)
        self.print = keyed_button(tr("Print or save…"), self._print, "Ctrl+P")
        self.save = keyed_button(tr("Save"), self._save, "Ctrl+S", PRIMARY)
        top = page_heading(tr("Exam settings"), self.restore, self.print, self.save)
        return column(top, self.status, gap=4)

    @property
    def _section(self) -> ExamSection:
        return self._draft.sections[self._chosen]

    def _load(self, draft: Blueprint, chosen: int) -> None:
        """Show a draft that did not come from typing, so that the fields must follow it."""
        self._draft, self._chosen = draft, min(chosen, len(draft.sections) - 1)
        for field, number in self.numbers.items():
            with QSignalBlocker(number):
                number.setValue(getattr(draft, field))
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
        else:
            self.figures.show_figures(blueprint, self._adapted)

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

    def _edit_number(self, field: str, value: Any) -> None:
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
        self._load(default_blueprint(self._drills), 0)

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
        for number in (self.questions, *self.numbers.values()):
            number.interpretText()
        return self._adapted is not None
