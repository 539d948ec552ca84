"""The Java command line that runs Neo4j's classes."""

import hashlib
import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path

from wngraph import folders, maven
from wngraph.errors import ServerError
from wngraph.server import browser

_OLDEST_JAVA = 25
_LOCK = Path(__file__).with_name("jars.lock")
_ADVICE = (
    f"Install Java {_OLDEST_JAVA} or later (or point JAVA_HOME at it), "
    "or set NEO4J_URI to use a server of your own."
)


def plugins_folder() -> Path:
    return _jars_folder() / "plugins"


def install() -> str:
    """Check Java, fetch the jars if need be, and return Java's path."""
    java = _find_java()
    library = _jars_folder() / "lib"
    jars = [maven.Jar(*line.split()) for line in _LOCK.read_text(encoding="utf-8").splitlines()]
    maven.fetch(
        [
            (j, plugins_folder() if j.coordinate.startswith("org.neo4j.gds:") else library)
            for j in jars
        ],
        "Neo4j, GDS and Browser, 200 MB,",
    )
    return java


def command(heap_mb: int, home: Path | None = None) -> list[str]:
    """The start of a command that runs a Neo4j class.

    With the `home` of a server, its Browser has wngraph's style sheet and guide.
    """
    java, library = install(), _jars_folder() / "lib"
    class_path = [library / "*", plugins_folder() / "*"]
    if home:
        class_path.insert(0, browser.with_extras(next(library.glob("*neo4j-browser*")), home))
    return [
        java,
        f"-Xmx{heap_mb}m",
        # Batch work wants throughput, not short pauses.
        "-XX:+UseParallelGC",
        # Left alone, the collector gives a third of the heap to new objects, and touches it all.
        "-XX:MaxNewSize=384m",
        "-XX:+UseCompactObjectHeaders",
        # Neo4j's classes would otherwise set off several full collections as they load.
        "-XX:MetaspaceSize=256m",
        "-XX:+ExitOnOutOfMemoryError",
        # Batches of pages are small graphs, which GDS ranks a quarter faster this way.
        "-Dorg.neo4j.gds.utils.GdsFeatureToggles.useUncompressedAdjacencyList=true",
        # Otherwise Java's warnings about Neo4j's libraries take the place of an error's cause.
        "--enable-native-access=ALL-UNNAMED",
        "--sun-misc-unsafe-memory-access=allow",
        *(f"--add-opens=java.base/{p}=ALL-UNNAMED" for p in ("java.nio", "java.io", "sun.nio.ch")),
        "-cp",
        os.pathsep.join(map(str, class_path)),
    ]


def _jars_folder() -> Path:
    # Named for the lock, so that two releases never share a class path.
    return folders.cache() / f"neo4j-{hashlib.sha256(_LOCK.read_bytes()).hexdigest()[:12]}"


def _find_java() -> str:
    java_home = os.environ.get("JAVA_HOME")
    java = shutil.which("java", path=Path(java_home, "bin") if java_home else None)
    if java is None:
        place = f"in JAVA_HOME ({java_home})" if java_home else "on the PATH"
        raise ServerError(f"Java was not found {place}. {_ADVICE}")
    _check_version(java)
    return java


@cache
def _check_version(java: str) -> None:
    answer = subprocess.run([java, "-version"], capture_output=True, check=False)
    version = re.search(rb'version "(?:1\.)?(\d+)', answer.stderr + answer.stdout)
    if version is None:
        raise ServerError(f"{java} does not run as Java. {_ADVICE}")
    if int(version[1]) < _OLDEST_JAVA:
        raise ServerError(f"{java} is Java {int(version[1])}, which is too old. {_ADVICE}")
