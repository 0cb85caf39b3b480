import pytest
from click.testing import CliRunner

from ui.cli import cli


@pytest.fixture
def run():
    def invoke(*arguments, **options):
        return CliRunner().invoke(
            cli, [str(each) for each in arguments], catch_exceptions=False, **options
        )

    return invoke
