"""The errors that a user can cause. Each message is one plain sentence, fit to show as it is."""


class Refused(Exception):
    """Something that was asked for cannot be done."""


class Malformed(Refused):
    """Input that cannot be read, as opposed to input that the rules forbid."""
