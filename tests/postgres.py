"""A throwaway PostgreSQL server on loopback. Run as a module, this installs PostgreSQL if it is missing."""

import itertools
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.programs import CONDA, ROOT_USER, apt_install, conda_create

PASSWORD = "pass-word-of-the-tests"
_CONDA_PREFIX = Path(sys.prefix) / "postgres"


def programs():
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    folders += [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), _CONDA_PREFIX / "bin"]
    return next((folder for folder in folders if (folder / "postgres").exists()), None)


def install():
    if shutil.which("apt-get") and (ROOT_USER or not CONDA):
        apt_install("postgresql")
    elif CONDA:
        conda_create(_CONDA_PREFIX, "postgresql")
    else:
        sys.exit("Install PostgreSQL, and put its initdb on PATH.")


class Server:
    def __enter__(self):
        self._programs = programs()
        assert self._programs, "PostgreSQL is not installed: make test-postgres installs it"
        self._folder = Path(tempfile.mkdtemp(prefix="durak-postgres-"))
        self._numbers = itertools.count()
        password = self._folder / "password"
        password.write_text(PASSWORD)
        if ROOT_USER:
            shutil.chown(self._folder, "nobody")
            shutil.chown(password, "nobody")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._run(
            "initdb", "-U", "postgres", "-A", "md5", "--pwfile", password, "-E", "UTF8", "--no-locale", "-N"
        )
        self.start()
        # The bot gets no more rights than a hosted database gives.
        self.sql(f"CREATE ROLE durak LOGIN PASSWORD '{PASSWORD}'")
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -c fsync=off"
        self._run("pg_ctl", "start", "-l", self._folder / "log", "-o", options)

    def stop(self, mode="fast"):
        """In the mode "immediate" this is a crash."""
        self._run("pg_ctl", "stop", "-m", mode)

    def sql(self, statement):
        self._run("psql", "-X", "-d", self._url("postgres", "postgres"), "-c", statement)

    @contextmanager
    def database(self):
        name = f"durak{next(self._numbers)}"
        self.sql(f"CREATE DATABASE {name} OWNER durak")
        yield self._url("durak", name)
        self.sql(f"DROP DATABASE {name} WITH (FORCE)")

    def _url(self, user, database):
        return f"postgresql://{user}:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def _run(self, program, *args):
        done = subprocess.run(
            [self._programs / program, *args],
            env={"PGDATA": str(self._folder / "data"), "LC_ALL": "C"},
            cwd=self._folder,
            user="nobody" if ROOT_USER else None,  # the server refuses to run as root
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr


if __name__ == "__main__" and not programs():
    install()
