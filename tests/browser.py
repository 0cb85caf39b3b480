"""A headless Chromium at a phone's size, driven through its debugging pipe."""

import base64
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

CHROMIUM = shutil.which("chromium")
_QUIET = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
)
PHONE = {"width": 375, "height": 700, "deviceScaleFactor": 2, "mobile": True}


class Browser:
    def __init__(self, process):
        self._process, self._number, self._session = process, 0, {}
        self.requests = []
        target = self._call("Target.createTarget", url="about:blank")
        self._session = self._call("Target.attachToTarget", flatten=True, **target)
        self._call("Emulation.setDeviceMetricsOverride", **PHONE)
        self._call("Network.enable")
        self._call("Page.enable")

    def open(self, address):
        for each in ("about:blank", address):
            self._call("Page.navigate", url=each)
            states = (self.value("location.href + document.readyState") for _ in range(5000))
            assert f"{each}complete" in states

    def value(self, script):
        found = self._call(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        return found.get("result", {}).get("value")

    def screenshot(self):
        return base64.b64decode(self._call("Page.captureScreenshot")["data"])

    def _call(self, method, **params):
        self._number += 1
        message = {"id": self._number, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(message).encode() + b"\0")
        self._process.stdin.flush()
        while True:
            reply = json.loads(b"".join(iter(self._next_byte, b"\0")))
            if reply.get("method") == "Network.requestWillBeSent":
                self.requests.append(reply["params"]["request"]["url"])
            if reply.get("id") == self._number:
                return reply.get("result", {})

    def _next_byte(self):
        byte = self._process.stdout.read(1)
        assert byte, "Chromium has ended"
        return byte


@contextmanager
def browser():
    as_root = ["--no-sandbox"] * (os.geteuid() == 0)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # Chromium reads its commands from file descriptor 3, and replies on 4.
        command = [
            "sh",
            "-c",
            'exec "$@" 3<&0 4>&1 >/dev/null 2>&1',
            "-",
            CHROMIUM,
            *_QUIET,
            *as_root,
        ]
        with subprocess.Popen(
            [*command, f"--user-data-dir={profile}"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        ) as process:
            try:
                yield Browser(process)
            finally:
                process.terminate()
