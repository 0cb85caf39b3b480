"""The errors that a user can cause."""

from trainer.i18n.prose import sentence


class Refused(Exception):
    """Something that was asked for cannot be done."""

    @property
    def sentence(self) -> str:
        """The message as a sentence. It may be raised as a clause, for callers to extend."""
        message = str(self)
        return message if message.endswith(".") else sentence(message)


class Malformed(Refused):
    """Input that cannot be read, as opposed to input that the rules forbid."""


class TooNew(Refused):
    """Something stored needs a later release than this one."""


class NotSaved(Refused):
    """A write to the records failed and changed nothing. It may work when tried again."""


class Cancelled(Refused):
    """The user stopped a long piece of work, which left nothing behind."""


class Damaged(Refused):
    """A file of records is not as it was written, or is gone."""


class Unreachable(Refused):
    """The sync backend cannot be used just now. It may work when tried again."""


def system_words(error: OSError) -> str:
    """Return the operating system's message as a lower-case clause."""
    return str(error.strerror or error).lower()
