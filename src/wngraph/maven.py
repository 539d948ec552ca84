"""Fetching pinned Maven artifacts into the shared cache."""

import hashlib
import os
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from wngraph import files
from wngraph.errors import WngraphError
from wngraph.progress import log, task

_CONNECTIONS = 8


@dataclass(frozen=True)
class Jar:
    coordinate: str
    """`group:artifact:version`, or `group:artifact:version:classifier`."""
    sha256: str

    @property
    def file_name(self) -> str:
        # With the group, since Neo4j and GDS have artifacts of the same name.
        return self.coordinate.replace(":", "-") + ".jar"

    @property
    def repository_path(self) -> str:
        group, artifact, version, *classifier = self.coordinate.split(":")
        name = "-".join([artifact, version, *classifier])
        return f"{group.replace('.', '/')}/{artifact}/{version}/{name}.jar"


def fetch(wanted: Iterable[tuple[Jar, Path]], what: str) -> None:
    """Download each jar that is not yet in its folder. A file there is whole and verified."""
    missing = [(jar, folder / jar.file_name) for jar, folder in wanted]
    missing = [(jar, path) for jar, path in missing if not path.exists()]
    if missing:
        log.info("Downloading %s from Maven (once)", what)
        _download(missing)


def _download(missing: list[tuple[Jar, Path]]) -> None:
    # Imported here so that commands with a warm cache start quickly.
    import requests
    from jgo.constants import MAVEN_CENTRAL_URL

    from wngraph.http_session import retrying_session

    repository = (os.environ.get("WNGRAPH_MAVEN_REPOSITORY") or MAVEN_CENTRAL_URL).rstrip("/")
    session = retrying_session()

    def download(jar: Jar, path: Path) -> None:
        try:
            response = session.get(f"{repository}/{jar.repository_path}", timeout=120)
            response.raise_for_status()
        except requests.RequestException as error:
            raise WngraphError(
                f"cannot download {jar.coordinate}: {error}. Check the network and run the "
                "command again, or name a mirror in WNGRAPH_MAVEN_REPOSITORY."
            ) from error
        if hashlib.sha256(response.content).hexdigest() != jar.sha256:
            raise WngraphError(
                f"the download of {jar.coordinate} has the wrong checksum and was discarded. "
                "Run the command again, or name another mirror in WNGRAPH_MAVEN_REPOSITORY."
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        with files.replacing(path) as draft:
            draft.write_bytes(response.content)

    with (
        session,
        task("Downloading", len(missing), "jars") as advance,
        ThreadPoolExecutor(_CONNECTIONS) as pool,
    ):
        for _ in pool.map(download, *zip(*missing, strict=True)):
            advance(1)
