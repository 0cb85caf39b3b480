from trainer.roster.choices import Choices
from trainer.roster.files import open_file, open_pasted
from trainer.roster.reading import read_list


def read_file(file, encoding=None, **choices):
    return read_list(open_file(file), Choices(encoding, **choices), {})


def read_pasted(text, group=None):
    return read_list(open_pasted(text), Choices(group=group), {})
