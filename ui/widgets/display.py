"""Whether a window can open. Qt aborts the process when it cannot, so this is asked first.

The set-up scripts import this before any package is installed: use the standard library only.
"""

import ctypes
import os
import sys
from collections.abc import Mapping
from pathlib import Path

from trainer.base.errors import Refused
from trainer.i18n.messages import tr

# What Qt's wheels link to and do not bring along, each with its Debian and Ubuntu package.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = QT_LIBRARIES | {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
WAYLAND_LIBRARIES = QT_LIBRARIES | {
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}


def require_display() -> None:
    """Call before importing Qt, whose import already fails when a library is missing."""
    if sys.platform != "linux":
        return
    faults = []
    for platform in _platforms():
        fault = _fault(platform)
        if fault is None:
            return
        faults.append(fault)
    raise Refused(faults[-1] if os.environ.get("DISPLAY") else faults[0])


def missing_packages(libraries: Mapping[str, str]) -> list[str]:
    return [package for library, package in libraries.items() if not _loads(library)]


def _platforms() -> list[str]:
    """Qt's platform plugins, in the order in which it will try them."""
    if asked := [name for name in os.environ.get("QT_QPA_PLATFORM", "").split(";") if name]:
        return [name.partition(":")[0].lower() for name in asked]
    on_wayland = os.environ.get("WAYLAND_DISPLAY") or os.getenv("XDG_SESSION_TYPE") == "wayland"
    return ["wayland", "xcb"] if on_wayland else ["xcb"]


def _fault(platform: str) -> str | None:
    if platform == "xcb":
        return _x11_fault()
    if platform.startswith("wayland"):
        return _wayland_fault()
    return library_fault(QT_LIBRARIES)


def _x11_fault() -> str | None:
    display = os.environ.get("DISPLAY")
    if not display:
        return _no_display(tr("There is no display to open a window on."))
    if fault := library_fault(X11_LIBRARIES):
        return fault
    if not _x_server_answers():
        return _no_display(tr("No X server answers at the display {name}.", name=repr(display)))
    return None


def _wayland_fault() -> str | None:
    name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    socket = Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)
    if "WAYLAND_SOCKET" not in os.environ and not os.access(socket, os.W_OK):
        return _no_display(tr("There is no Wayland display at {name}.", name=repr(name)))
    return library_fault(WAYLAND_LIBRARIES)


def _no_display(cause: str) -> str:
    return " ".join([cause, tr("The commands questions, settle and report need no display.")])


def library_fault(libraries: Mapping[str, str]) -> str | None:
    if packages := missing_packages(libraries):
        command = f"sudo apt-get install {' '.join(packages)}"
        return tr(
            "Some system libraries are missing. "
            'On Debian or Ubuntu, install them with "{command}".',
            command=command,
        )
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    """Connect as Qt will, so that remote displays and authorisation are judged alike."""
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: a server whose last client leaves resets, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
