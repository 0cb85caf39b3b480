"""The files that the first release wrote. The README beside this says what they hold."""

import gzip
import json
import shutil
from pathlib import Path

FORMAT_1 = Path(__file__).with_name("format-1")
PASSWORD = "correct horse"


def unpack(folder):
    """Copy the files to a new folder, where they may be opened."""
    shutil.copytree(FORMAT_1, folder)
    for file in folder.glob("*.gz"):
        file.with_suffix("").write_bytes(gzip.decompress(file.read_bytes()))
    return folder


def read_json(name):
    return json.loads((FORMAT_1 / name).read_bytes())


def read_json_lines(name):
    return [json.loads(line) for line in (FORMAT_1 / name).read_bytes().splitlines()]
