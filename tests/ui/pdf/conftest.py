import pytest


@pytest.fixture
def file(qapp, tmp_path):
    return tmp_path / "out.pdf"
