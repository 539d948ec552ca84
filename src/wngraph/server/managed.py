"""Starting, finding and stopping the Neo4j that lives in a wngraph home."""

import hashlib
import json
import re
import secrets
import subprocess
import time
from contextlib import AbstractContextManager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path

import psutil

from wngraph import files, folders
from wngraph.errors import ServerError
from wngraph.progress import log
from wngraph.server import java, older_store, settings

USERNAME = "neo4j"
_MAIN_CLASS = "org.neo4j.server.Neo4jCommunity"
_HASH_ROUNDS = 1024  # Neo4j's own.
_START_SECONDS = 600
_STOP_SECONDS = 120


@dataclass(frozen=True)
class ServerStatus:
    running: bool
    home: str
    pid: int | None = None
    uri: str | None = None
    browser: str | None = None
    username: str | None = None
    password_file: str | None = None


class ManagedServer:
    """The server in `home`, by default `$WNGRAPH_HOME`. It outlives the process that starts it."""

    def __init__(self, home: Path | str | None = None) -> None:
        self.home = Path(home).resolve() if home else folders.home()
        self.folder = self.home / "neo4j"
        self.password_file = self.home / "password"
        self._state_file = self.folder / "server.json"
        self._ready_file = self.folder / "ready"
        self._home_argument = f"--home-dir={self.folder}"

    def password(self) -> str:
        return self.password_file.read_text(encoding="utf-8").strip()

    def status(self) -> ServerStatus:
        process, ports = self._process(), self._last_ports()
        if process is None or ports is None:
            return ServerStatus(running=False, home=str(self.home))
        return ServerStatus(
            running=True,
            home=str(self.home),
            pid=process.pid,
            uri=f"bolt://{settings.LOOPBACK}:{ports.bolt}",
            browser=f"http://{settings.LOOPBACK}:{ports.http}/browser/"
            f"?dbms=bolt://{USERNAME}@{settings.LOOPBACK}:{ports.bolt}",
            username=USERNAME,
            password_file=str(self.password_file),
        )

    def start(self, bolt_port: int | None = None, http_port: int | None = None) -> ServerStatus:
        """Start the server unless it runs, and wait until it answers."""
        with self.lock():
            process, last = self._process(), self._last_ports()
            # With another main class, it is the Neo4j 5.26 of an older wngraph.
            if process is None or last is None or not _has_argument(process, _MAIN_CLASS):
                process = self._launch(bolt_port, http_port)
            elif bolt_port not in (None, last.bolt) or http_port not in (None, last.http):
                raise ServerError(
                    f"the server already runs on ports {last.bolt} (Bolt) and {last.http} (HTTP). "
                    "Run `wngraph server stop` first."
                )
            self._wait_until_ready(process)
            return self.status()

    def stop(self) -> bool:
        """Stop the server, and say whether it was running."""
        with self.lock():
            process = self._process()
            if process is None:
                return False
            with suppress(psutil.NoSuchProcess):
                process.terminate()
                deadline = time.monotonic() + _STOP_SECONDS
                while _is_alive(process):
                    if time.monotonic() > deadline:
                        process.kill()
                    time.sleep(0.05)
            return True

    def lock(self) -> AbstractContextManager[None]:
        """Keep other commands from starting or stopping the server."""
        return files.locked(self.home / "server.lock", "starting or stopping the server")

    def keep_older_store(self) -> None:
        """Before anything of this release changes the stopped server's files."""
        data, state = self.folder / "data", self._state()
        mark = data / "opened-by-wngraph-0.3"
        # An older wngraph may have run here since, if the newer server never got to the store.
        went_back = (
            state
            and "generation" not in state
            and self._ready_file.exists()
            and self._ready_file.stat().st_mtime >= self._state_file.stat().st_mtime
        )
        if (data / "databases").exists() and (went_back or not mark.exists()):
            older_store.keep_copy(self.home)
        self.folder.mkdir(mode=0o700, exist_ok=True)
        data.mkdir(exist_ok=True)
        mark.touch()
        self._ready_file.unlink(missing_ok=True)

    def _launch(self, bolt_port: int | None, http_port: int | None) -> psutil.Process:
        if self._process() is None:
            settings.choose_ports(bolt_port, http_port, None)  # Fail before a download.
        java.install()  # Nor is an older server stopped for one that cannot start.
        self.stop()
        self.keep_older_store()
        command = java.command(settings.heap_mb(), self.folder)
        log.info("Starting Neo4j in %s", self.home)
        for name in ("web", "logs"):
            (self.folder / name).mkdir(exist_ok=True)
        self._ensure_password()
        ports = settings.choose_ports(bolt_port, http_port, self._last_ports())
        settings.write_configuration(self.folder, ports)
        if self._log_file.exists():
            self._log_file.replace(self._log_file.with_name("previous.log"))
        command += [_MAIN_CLASS, self._home_argument, f"--config-dir={self.folder / 'conf'}"]
        self._record(ports)
        with self._console_file.open("wb") as console:
            process = psutil.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=console,
                stderr=console,
                start_new_session=True,
                creationflags=getattr(subprocess, "DETACHED_PROCESS", 0),
            )
        self._record(ports, pid=process.pid)
        return process

    def _record(self, ports: settings.Ports, **process: int) -> None:
        state = {**process, **asdict(ports), "generation": 2}
        with files.replacing(self._state_file) as draft:
            draft.write_text(json.dumps(state), encoding="utf-8")

    def _ensure_password(self) -> None:
        if (self.folder / "data" / "databases" / "system").exists():
            if not self.password_file.exists():
                raise ServerError(
                    f"{self.password_file} is missing. Put the password back there, or delete "
                    f"{self.folder / 'data' / 'databases' / 'system'} to get a new one."
                )
            return
        password = secrets.token_hex(16)
        with files.replacing(self.password_file, mode=0o600) as draft:
            draft.write_text(password + "\n", encoding="utf-8")
        # What `neo4j-admin dbms set-initial-password` writes, without the seconds that Java takes.
        salt = secrets.token_bytes(32)
        digest = salt + password.encode()
        for _ in range(_HASH_ROUNDS):
            digest = hashlib.sha256(digest).digest()
        (self.folder / "data" / "dbms").mkdir(exist_ok=True)
        with files.writing_text(self.folder / "data" / "dbms" / "auth.ini") as stream:
            stream.write(f"{USERNAME}:SHA-256,{digest.hex()},{salt.hex()},{_HASH_ROUNDS}:\n")

    def _wait_until_ready(self, process: psutil.Process) -> None:
        deadline = time.monotonic() + _START_SECONDS
        # The log rotates, so a server that has once said it is ready is not asked again.
        while _text_of(self._ready_file) != str(process.create_time()):
            if " Started." in _text_of(self._log_file):
                self._ready_file.write_text(str(process.create_time()), encoding="utf-8")
            elif not _is_alive(process):
                raise self._start_failure("stopped while starting")
            elif time.monotonic() > deadline:
                self.stop()
                raise self._start_failure(f"did not start in {_START_SECONDS} seconds")
            else:
                time.sleep(0.05)

    def _start_failure(self, what: str) -> ServerError:
        output = _text_of(self._console_file) + _text_of(self._log_file)
        causes = re.findall(r"^(?:.* ERROR|Caused by:) +(.+)", output, re.MULTILINE)
        cause = causes[-1] if causes else " ".join(output.strip().splitlines()[:2])
        return ServerError(
            f"Neo4j {what}: {cause[:400].rstrip('.') or 'it left no message'}. Put that right and "
            f"run `wngraph server start` again; the logs are in {self._log_file.parent}."
        )

    @property
    def _log_file(self) -> Path:
        return self.folder / "logs" / "neo4j.log"

    @property
    def _console_file(self) -> Path:
        return self.folder / "logs" / "console.log"

    def _state(self) -> dict[str, int]:
        try:
            return {k: int(v) for k, v in json.loads(_text_of(self._state_file)).items()}
        except ValueError:
            return {}

    def _last_ports(self) -> settings.Ports | None:
        state = self._state()
        return settings.Ports(state["bolt"], state["http"]) if state else None

    def _process(self) -> psutil.Process | None:
        """The recorded process, unless its number now belongs to something else."""
        state = self._state()
        with suppress(psutil.Error):
            # A command that was killed as it launched the server has recorded no number.
            known = [psutil.Process(state["pid"])] if "pid" in state else psutil.process_iter()
            return next((each for each in known if _has_argument(each, self._home_argument)), None)
        return None


def _has_argument(process: psutil.Process, argument: str) -> bool:
    with suppress(psutil.Error):
        return argument in process.cmdline()
    return False


def _is_alive(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        # A Java whose first thread has ended reads as a zombie while the rest hold its files.
        return process.is_running() and (
            process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1
        )
    return False


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace") if path.exists() else ""
