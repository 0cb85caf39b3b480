from hashlib import sha256

from tests.released.files import FORMAT_1


def test_the_released_files_never_change():
    listed = FORMAT_1.with_suffix(".sha256").read_text(encoding="utf-8").splitlines()
    assert {
        file.relative_to(FORMAT_1).as_posix(): sha256(file.read_bytes()).hexdigest()
        for file in FORMAT_1.rglob("*")
        if file.is_file()
    } == {name: checksum for checksum, name in map(str.split, listed)}
