"""Neo4j's admin tool."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from wngraph.errors import ServerError
from wngraph.server import java

_HEAP_MB = 1024
_ARGUMENTS = "admin.args"
_SECONDS_TO_DIE = 5


def run(folder: Path, arguments: list[str], purpose: str) -> None:
    """Run the tool on the Neo4j home `folder`, which is also its working directory."""
    # In a file, since Windows limits a command line's length.
    argument_file = folder / _ARGUMENTS
    argument_file.write_text("\n".join(["org.neo4j.cli.AdminTool", *arguments]), encoding="utf-8")
    try:
        result = subprocess.run(
            [*java.command(_HEAP_MB), f"@{argument_file.name}"],
            cwd=folder,
            env={**os.environ, "NEO4J_HOME": str(folder), "NEO4J_CONF": str(folder / "conf")},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    finally:
        argument_file.unlink()
    if result.returncode:
        lines = (result.stderr.strip() or result.stdout.strip()).splitlines()
        cause = " ".join(line for line in lines if not line.startswith("\t"))[:600]
        raise ServerError(f"Neo4j could not {purpose}: {cause}")


@contextmanager
def workshop(home: Path) -> Iterator[Path]:
    """A folder beside the database, which it may become. A killed command's is cleared first."""
    folder = home / "loading"
    if folder.exists():
        for process in psutil.process_iter(["cwd", "cmdline"]):
            is_tool = f"@{_ARGUMENTS}" in (process.info["cmdline"] or ())
            if is_tool and process.info["cwd"] == str(folder):
                with suppress(psutil.Error):
                    process.kill()
                    process.wait(_SECONDS_TO_DIE)
        shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)
