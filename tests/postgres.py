"""A real PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

PASSWORD = "s3cret-Pg"


def _program(name):
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return found[-1] if found else shutil.which(name)


def is_installed():
    return bool(_program("initdb"))


class Postgres:
    def __init__(self, home):
        self._home, self._databases = home, 0
        # The server refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        (home / "password").write_text(PASSWORD)
        if self._user:
            shutil.chown(home, self._user)
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self._run(
            "initdb", "-U", "room", "-A", "scram-sha-256", "--pwfile=password", "-EUTF8", "-N"
        )

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def address(self, name, password=PASSWORD):
        return f"postgresql://room{f':{password}' * bool(password)}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        self._databases += 1
        with psycopg.connect(self.address("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE room{self._databases}")
        return self.address(f"room{self._databases}")

    def _run(self, name, *arguments):
        command = [_program(name), "-D", "data", *arguments]
        subprocess.run(command, cwd=self._home, user=self._user, check=True, capture_output=True)


@contextmanager
def postgres():
    with tempfile.TemporaryDirectory() as home:
        server = Postgres(Path(home))
        server.start()
        try:
            yield server
        finally:
            server.crash()
