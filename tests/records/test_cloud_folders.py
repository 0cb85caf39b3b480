import json

import pytest

from trainer.records import Records
from trainer.records.folder import folder_warnings


@pytest.mark.parametrize(
    "path",
    [
        "OneDrive/Documents",
        "OneDrive - Casino Ltd",
        "Library/CloudStorage/GoogleDrive-a@example.com",
        "Library/Mobile Documents/com~apple~CloudDocs",
        "dropbox",
        "Dropbox (Personal)",
        "Casino Dropbox",
        "Google Drive",
        "Meine Ablage",
        "iCloudDrive",
        "Nextcloud",
    ],
)
def test_a_cloud_folder_is_warned_of(tmp_path, path):
    [warning] = folder_warnings(tmp_path / path / "data")
    assert warning.endswith("use sync.")


@pytest.mark.parametrize("path", ["Documents", "moved from OneDrive", "Drive", "Box 3"])
def test_another_folder_is_not(tmp_path, path):
    (tmp_path / ".dropbox").mkdir()
    assert folder_warnings(tmp_path / path / "data") == []


def test_a_renamed_one_is_known_by_what_its_program_leaves(tmp_path):
    (tmp_path / "Work" / ".dropbox.cache").mkdir(parents=True)
    assert '"Work"' in folder_warnings(tmp_path / "Work" / "data")[0]


def test_a_command_warns_once_and_goes_on(run, tmp_path):
    Records(folder := tmp_path / "OneDrive" / "data").close()
    result = run("check", "--json", "--data", folder)
    assert (result.exit_code, json.loads(result.stdout)["faults"]) == (0, [])
    assert result.stderr.count("use sync") == 1
