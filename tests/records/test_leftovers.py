import subprocess
import sys

from trainer.records.leftovers import clear_leftovers, scratch_folder

WORKER = """
import sys
from pathlib import Path
from trainer.records.leftovers import scratch_folder
with scratch_folder(Path(sys.argv[1])) as scratch:
    (scratch / "records.sqlite").write_text("Quillon Vex")
    print(scratch.name, flush=True)
    input()
"""


def test_a_working_programs_files_stay_and_a_killed_ones_go(folder):
    call = [sys.executable, "-c", WORKER, folder]
    with subprocess.Popen(call, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as other:
        name = other.stdout.readline().strip()
        (folder / ".opened-by_the_release").mkdir()
        (folder / "backups").mkdir()
        (draft := folder / "backups" / ".0123456789abcdef.gz").write_text("Quillon Vex")
        (backup := folder / "backups" / "00001_2026-03-02T090000Z_daily.sqlite").touch()
        assert clear_leftovers(folder) == [name, draft.name]
        assert (folder / name / "records.sqlite").read_text() == "Quillon Vex"
        other.kill()
    assert clear_leftovers(folder) == []
    assert [each for each in folder.rglob("*") if each.suffix != ".lock"] == [backup.parent, backup]


def test_a_folder_that_this_program_is_using_stays(folder):
    with scratch_folder(folder) as scratch:
        assert clear_leftovers(folder) == [scratch.name]
    assert not scratch.exists()
