"""Every text that a user reads goes through one of these, as a whole sentence or label.

Values fill named placeholders: `tr("Pay {amount}.", amount=...)`. A value is never read as a
template, so what a user typed stays as it is.
"""

from dataclasses import dataclass
from enum import Enum

from trainer.i18n.formats import number_text
from trainer.i18n.language import current_language


def tr(text: str, /, **values: object) -> str:
    return current_language().catalogue.gettext(text).format_map(values)


def tr_context(context: str, text: str, /, **values: object) -> str:
    """For a short text with more than one meaning. Only translators see the context."""
    return current_language().catalogue.pgettext(context, text).format_map(values)


def tr_plural(one: str, many: str, count: int, /, **values: object) -> str:
    """`{count}` is filled in, in the region's format."""
    text = current_language().catalogue.ngettext(one, many, count)
    return text.format(count=number_text(count), **values)


def translated_if_known(text: str) -> str:
    """For a stored title, which is either one of the app's own messages or what a user typed."""
    return text and current_language().catalogue.gettext(text)


@dataclass(frozen=True, slots=True)
class Message:
    """A text that is declared at import. Calling it translates it and fills it in."""

    text: str

    def __call__(self, **values: object) -> str:
        return tr(self.text, **values)


@dataclass(frozen=True, slots=True)
class ContextMessage(Message):
    """A `Message` with more than one meaning. The context follows the text."""

    context: str

    def __call__(self, **values: object) -> str:
        return tr_context(self.context, self.text, **values)


class Labelled(Enum):
    """An enum whose values are the messages that name its members."""

    @property
    def label(self) -> str:
        message: Message = self.value
        return message()
