import shutil
import tempfile
from pathlib import Path

import pytest

from tests.standalone.built import Built

ROOT = Path(__file__).parents[2]


@pytest.fixture
def built():
    """The built folder, moved far from the checkout to where every login can reach it."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        folder = Path(name, "Učilnica 2")
        shutil.copytree(ROOT / "dist" / "dealer-trainer", folder, symlinks=True)
        yield Built(folder)
