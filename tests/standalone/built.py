import json
import subprocess
import time
from contextlib import contextmanager

from tests.support import stored
from tests.ui.user import LETTERS

SET = ("--drill", "payout", "--seed", "1", "--count", "5")


class Built:
    """Runs the built programs with nothing on the path, and nothing of the tests' environment."""

    def __init__(self, folder):
        self.folder, self.room, self.data = folder, folder.parent, folder.parent / "data"
        self.pointer = folder / "data-folder.txt"
        self.pointer.write_bytes(f"{self.data}\r\n".encode("utf-8-sig"))
        self._environment = {
            "PATH": str(self.room / "nothing"),
            "HOME": str(self.room / "home"),
            "DEALER_TRAINER_SUPERVISOR": "demo",
            "DEALER_TRAINER_PASSWORD": "demo-password",
        }

    def run(self, *arguments, status=0, **login):
        done = subprocess.run(
            [self.folder / "dealer-trainer", *arguments],
            env=self._environment,
            cwd=self.room,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            **login,
        )
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    @contextmanager
    def windowed(self, *arguments, display=None, **login):
        """With no standard streams, as on Windows. It is killed at the end."""
        closing = ["/bin/sh", "-c", 'exec "$@" <&- >&- 2>&-', "sh"]
        with subprocess.Popen(
            [*closing, self.folder / "Dealer Trainer", *arguments],
            env=self._environment | ({"DISPLAY": display["DISPLAY"]} if display else {}),
            cwd=self.room,
            **login,
        ) as app:
            try:
                yield app
            finally:
                app.kill()

    @contextmanager
    def answering(self, trainee, display, **login):
        """Holds the app open after one right answer."""
        answer = json.loads(self.run("questions", *SET, "--json").splitlines()[0])["answer"]
        keys = [*answer.get("amount", ""), LETTERS.get(answer["call"], "Return")]
        keys = ["ctrl+a", "BackSpace", *(key.replace(".", "period") for key in keys)]
        with self.windowed("practice", "--trainee", trainee, *SET, display=display, **login) as app:
            focus(display)
            before = len(stored(self.data))
            # A press that comes too early is ignored, so clear the amount and try again.
            for _ in range(30):
                xdotool(display, "key", *keys)
                time.sleep(0.6)
                if len(stored(self.data)) > before:
                    break
            yield app


def xdotool(display, *arguments):
    subprocess.run(["xdotool", *arguments], env=display, check=True, timeout=60)


def focus(display):
    xdotool(display, "search", "--sync", "--onlyvisible", "--name", "Dealer Trainer", "windowfocus")
