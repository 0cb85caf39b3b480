"""The set-up scripts, in a copy of the project where pip and apt-get are stand-ins."""

import ast
import importlib.util
import io
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

SCRIPTS = Path(__file__).parent.parent / "scripts"
APP, BUILD, DEV = ".", ".[build]", ".[dev]"
STAND_IN = '#!/bin/sh\necho "${0##*/} $*"\nexit 3\n'

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the stand-ins are for Linux")


def load(project):
    """The shared module, with the commands that it would run kept in `commands`."""
    spec = importlib.util.spec_from_file_location("own", project / "scripts" / "environment.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.commands = []

    def run(*command):
        module.commands.append(" ".join(map(str, command)))
        if "pip" in command:
            module.program("dealer-trainer").write_text(STAND_IN)
            module.program("dealer-trainer").chmod(0o755)
        return True

    module._run = run
    return module


@pytest.fixture
def project(tmp_path, monkeypatch):
    create = venv.create
    monkeypatch.setattr(venv, "create", lambda at, **how: create(at, **how | {"with_pip": False}))
    shutil.copytree(SCRIPTS, tmp_path / "a project" / "scripts")
    (tmp_path / "a project" / "pyproject.toml").write_text("# one")
    return tmp_path / "a project"


@pytest.fixture
def ready(project):
    environment = load(project)
    environment.install_project(APP)
    assert environment.is_ready(APP)
    (environment.VENV / "leftover").touch()
    return environment


def test_once_set_up_start_passes_on_arguments_output_and_status(ready):
    command = [sys.executable, ready.ROOT / "scripts" / "start.py", "settle", "-", "--json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("dealer-trainer settle - --json\n", "")
    assert done.returncode == 3


def test_set_up_talks_on_standard_error_only(project, capfd):
    load(project).install_project(APP)
    printed = capfd.readouterr()
    assert (printed.out, "Setting up" in printed.err) == ("", True)


def test_the_test_tools_are_added_when_needed_and_serve_the_app_too(ready):
    assert not ready.is_ready(DEV)
    ready.install_project(DEV)
    assert ready.commands[-1].endswith("-e .[dev]")
    assert (ready.is_ready(DEV), ready.is_ready(APP)) == (True, True)


def test_the_build_tools_are_added_when_needed_and_come_with_the_test_tools(ready):
    assert not ready.is_ready(BUILD)
    ready.install_project(BUILD)
    assert [ready.is_ready(each) for each in (APP, BUILD, DEV)] == [True, True, False]
    ready.install_project(DEV)
    assert ready.is_ready(BUILD)


@pytest.mark.parametrize("server", ["15/bin/initdb", "on-path/initdb", "15/bin/psql"])
def test_postgresql_is_asked_for_only_when_there_is_no_server(tmp_path, monkeypatch, server):
    (tmp_path / server).parent.mkdir(parents=True)
    (tmp_path / server).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "on-path"))
    monkeypatch.syspath_prepend(SCRIPTS)
    check = importlib.import_module("check")
    monkeypatch.setattr(check, "DEBIAN_POSTGRES", tmp_path)
    assert ("postgresql" in check.missing_test_packages()) is server.endswith("psql")


def test_a_change_to_pyproject_reinstalls_into_the_same_environment(ready):
    (ready.ROOT / "pyproject.toml").write_text("# two")
    assert not ready.is_ready(APP)
    ready.install_project(APP)
    assert ready.is_ready(APP)
    assert (ready.VENV / "leftover").exists()


def moved(environment):
    return environment.ROOT.rename(environment.ROOT.with_name("moved"))


def without_its_python(environment):
    environment.program("python").unlink()
    return environment.ROOT


def half_installed(environment):
    environment._run = lambda *command: False
    with pytest.raises(SystemExit, match="could not be installed"):
        environment.install_project(DEV)
    return environment.ROOT


@pytest.mark.parametrize("spoil", [moved, without_its_python, half_installed])
def test_a_spoiled_environment_is_made_afresh(ready, spoil):
    environment = load(spoil(ready))
    assert not environment.is_ready(APP)
    environment.install_project(APP)
    assert environment.is_ready(APP)
    assert not (environment.VENV / "leftover").exists()


@pytest.mark.parametrize(
    ("user", "at_terminal", "typed", "runs_with"),
    [(0, False, "", "env"), (9, True, "y", "sudo"), (9, True, "", None), (9, False, "y", None)],
)
def test_system_packages_are_installed_for_root_or_after_a_yes(
    project, monkeypatch, capsys, user, at_terminal, typed, runs_with
):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: at_terminal
    monkeypatch.setattr(sys, "stdin", keyboard)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    environment = load(project)
    environment.install_system_packages(["libone1"])
    installs = [command.split()[0] for command in environment.commands if "libone1" in command]
    assert installs == ([runs_with] if runs_with else [])
    assert ("run: sudo apt-get install libone1" in capsys.readouterr().err) is not bool(runs_with)


def test_a_python_with_no_way_to_pip_asks_for_debians_venv_package(project):
    environment, asked = load(project), []
    environment.find_spec = lambda name: None
    environment.install_system_packages = asked.extend
    with pytest.raises(SystemExit, match="neither pip nor ensurepip"):
        environment.install_project(APP)
    assert asked == [f"python3.{sys.version_info.minor}-venv"]


def test_an_older_python_can_parse_the_scripts():
    for script in SCRIPTS.glob("*.py"):
        ast.parse(script.read_text(encoding="utf-8"), feature_version=(3, 6))


@pytest.mark.parametrize("version", [(3, 10, 9), (3, 16, 0)])
def test_a_python_outside_the_bounds_is_told_what_is_needed(project, monkeypatch, version):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", version)
        with pytest.raises(SystemExit, match=r"needs Python 3\.11 to 3\.15"):
            load(project)
