import gzip
import random

import pytest

from trainer.base.errors import Damaged
from trainer.records.compression import unpacked

CONTENT = b"SQLite format 3\0" + random.Random(1).randbytes(5000)


def test_a_plain_or_missing_file_is_left_to_its_reader(tmp_path):
    (plain := tmp_path / "plain.sqlite.gz").write_bytes(CONTENT)
    assert unpacked(plain, tmp_path) == plain
    assert unpacked(tmp_path / "missing", tmp_path) == tmp_path / "missing"


def test_a_compressed_file_is_unpacked_whatever_its_name(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    (file := tmp_path / "renamed.sqlite").write_bytes(gzip.compress(CONTENT))
    plain = unpacked(file, scratch)
    assert (plain.parent, plain.read_bytes()) == (scratch, CONTENT)


@pytest.mark.parametrize("at", [2, 10, 12, 2500, -6, -1])
def test_a_short_or_spoilt_file_is_damaged(tmp_path, at):
    whole = gzip.compress(CONTENT)
    spoilt = bytearray(whole)
    spoilt[at] ^= 0x86
    for content in (whole[:at], spoilt):
        (file := tmp_path / "backup.sqlite.gz").write_bytes(content)
        with pytest.raises(Damaged, match="damaged or incomplete"):
            unpacked(file, tmp_path)
