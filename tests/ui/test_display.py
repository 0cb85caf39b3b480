import shutil
import socket
import subprocess
import sys

import pytest

from trainer.base.errors import Refused
from ui.widgets import display

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is examined")
needs_x11_libraries = pytest.mark.skipif(
    sys.platform == "linux" and bool(display.missing_packages(display.X11_LIBRARIES)),
    reason="the X11 libraries are not installed",
)


@pytest.fixture
def outcome(monkeypatch, tmp_path):
    """The refusal under exactly these variables, or None."""

    def outcome(**variables):
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE"):
            monkeypatch.delenv(name, raising=False)
        defaults = {"QT_QPA_PLATFORM": "", "XDG_RUNTIME_DIR": str(tmp_path)}
        for name, value in (defaults | variables).items():
            monkeypatch.setenv(name, value)
        try:
            display.require_display()
        except Refused as refusal:
            return str(refusal)
        return None

    return outcome


@pytest.fixture
def dead_display():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{reserved.getsockname()[1] - 6000}"


@pytest.fixture
def live_display():
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.mark.parametrize("variables", [{}, {"DISPLAY": ""}, {"QT_QPA_PLATFORM": "xcb"}])
def test_with_no_display_it_points_to_the_commands_that_need_none(outcome, variables):
    assert outcome(**variables) == (
        "There is no display to open a window on. "
        "The commands questions, settle and report need no display."
    )


@pytest.mark.parametrize("platform", ["offscreen", "offscreen:configfile=x", "xcb;offscreen"])
def test_offscreen_needs_no_display(outcome, platform):
    assert outcome(QT_QPA_PLATFORM=platform) is None


@needs_x11_libraries
def test_a_display_where_nothing_answers_is_named(outcome, dead_display):
    assert f"No X server answers at the display '{dead_display}'" in outcome(DISPLAY=dead_display)


@needs_x11_libraries
def test_a_running_x_server_is_accepted_even_beside_a_stale_wayland_name(outcome, live_display):
    assert outcome(DISPLAY=live_display) is None
    assert outcome(DISPLAY=live_display, WAYLAND_DISPLAY="gone") is None


def test_wayland_needs_its_socket_and_no_x_server(outcome, monkeypatch, tmp_path):
    monkeypatch.setattr(display, "WAYLAND_LIBRARIES", {})
    assert "no Wayland display at 'wayland-0'" in outcome(QT_QPA_PLATFORM="wayland")
    (tmp_path / "own").touch()
    assert outcome(WAYLAND_DISPLAY="own") is None


def test_missing_libraries_are_named_by_their_packages(outcome, monkeypatch, dead_display):
    libraries = {"libabsent.so.4": "libabsent4", "libc.so.6": "libc6", "libgone.so.0": "libgone0"}
    monkeypatch.setattr(display, "X11_LIBRARIES", libraries)
    assert 'apt-get install libabsent4 libgone0"' in outcome(DISPLAY=dead_display)


@pytest.mark.parametrize("system", ["win32", "darwin"])
def test_other_systems_always_have_a_display(outcome, monkeypatch, system):
    monkeypatch.setattr(display, "sys", type("System", (), {"platform": system}))
    assert outcome() is None
