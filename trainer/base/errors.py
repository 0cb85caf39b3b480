"""The errors that a user can cause."""

import errno

from trainer.i18n.messages import Message, tr


class Refused(Exception):
    """Something that was asked for cannot be done. Its message is whole sentences for the user."""

    @property
    def sentence(self) -> str:
        """The message, for programs that use the public interface."""
        return str(self)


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


_CAUSES = {
    errno.ENOENT: Message("The file or folder does not exist."),
    errno.ENOTDIR: Message("The folder does not exist."),
    errno.EISDIR: Message("A folder has that name."),
    errno.EEXIST: Message("A file has that name."),
    errno.EACCES: Message("You do not have permission, or another program has the file open."),
    errno.EPERM: Message("You do not have permission."),
    errno.EROFS: Message("The disk is read-only."),
    errno.ENOSPC: Message("The disk is full."),
    errno.EDQUOT: Message("The disk is full."),
    errno.ENAMETOOLONG: Message("The name is too long."),
}


def cause_text(error: OSError) -> str:
    """Why a file or a folder could not be used, as a whole sentence."""
    if cause := _CAUSES.get(error.errno or 0):
        return cause()
    return tr("System message: {message}.", message=str(error.strerror or error).rstrip("."))
