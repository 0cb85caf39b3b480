import subprocess
import sys


def test_the_app_and_its_built_in_houses_load_without_chardet():
    code = (
        "import sys, ui.cli, ui.launch.application; from trainer.houses import catalogue;"
        "ui.cli.options.last_folder(); catalogue.built_in_houses(); print('chardet' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
