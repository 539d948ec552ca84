"""Bringing public sources into the cache, by name."""

import difflib
import re
import shutil
import zipfile
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from wngraph import files, folders, maven
from wngraph.errors import WngraphError
from wngraph.progress import log
from wngraph.sources.catalogue import PublicSource, catalogue
from wngraph.sources.download import RemoteFile, download
from wngraph.sources.indexes import remote_files
from wngraph.sources.web import WebClient
from wngraph.sources.wikipedia_api import fetch_pages
from wngraph.text.languages import ENGLISH, language_tag, wikipedia_database

LARGE = 100_000_000


@dataclass
class PlannedDownload:
    """A public source, and what getting it would take."""

    source: PublicSource
    argument: str
    remote: list[RemoteFile] = field(default_factory=list)
    refresh: bool = False

    @property
    def name(self) -> str:
        return f"{self.source.name}:{self.argument}" if self.argument else self.source.name

    @property
    def folder(self) -> Path:
        return folders.cache() / "sources" / self.name.replace(":", "-")

    @property
    def is_cached(self) -> bool:
        return self.folder.exists() and not self.refresh

    @property
    def how(self) -> dict[str, Any]:
        return self.source.download or {}

    @property
    def size(self) -> int:
        """The bytes still to download, as far as the publisher says."""
        stated = sum(file.size or 0 for file in self.remote) or self.how.get("bytes", 0)
        return 0 if self.is_cached else stated

    @property
    def path(self) -> Path:
        """What to load, once it is cached."""
        found = sorted(self.folder.iterdir())
        return found[0] if len(found) == 1 else self.folder


Confirm = Callable[[Sequence[PlannedDownload]], bool]
"""Is shown what would be downloaded, and says whether to go on."""


def only_small(plan: Sequence[PlannedDownload]) -> bool:
    return sum(planned.size for planned in plan) <= LARGE


def is_public_name(name: str) -> bool:
    source = catalogue().get(name.partition(":")[0])
    return bool(source and source.download)


def plan_download(
    name: str, client: WebClient | None = None, refresh: bool = False
) -> PlannedDownload:
    """With a `client`, the publisher is asked about a source that is not cached."""
    key, _, argument = name.partition(":")
    if not is_public_name(name):
        close = difflib.get_close_matches(key, list(filter(is_public_name, catalogue())))
        advice = f"Did you mean {close[0]}?" if close else "`wngraph sources` lists them."
        raise WngraphError(f"no source to download is called {name!r}. {advice}")
    source = catalogue()[key]
    if bool(argument) != bool(source.argument) or not re.fullmatch(r"[A-Za-z0-9.-]*", argument):
        raise WngraphError(f"write {name!r} as {source.usage}")
    argument = language_tag(argument) if source.argument == "LANG" else argument
    planned = PlannedDownload(source, argument, refresh=refresh)
    if client and not planned.is_cached and "url" in planned.how:
        if source.argument == "LANG":
            argument = wikipedia_database(argument)
        planned.remote = remote_files(client, planned.how, argument)
    return planned


def download_sources(
    names: Iterable[str],
    *,
    confirm: Confirm = only_small,
    contact: str | None = None,
    refresh: bool = False,
) -> list[Path]:
    """The cached copy of each source. By default, more than 100 MB is refused."""
    client = WebClient(contact)
    plan = [plan_download(name, client, refresh) for name in names]
    check_confirmed(plan, confirm)
    return [cached(planned, client) for planned in plan]


def check_confirmed(plan: Sequence[PlannedDownload], confirm: Confirm) -> None:
    missing = [planned for planned in plan if not planned.is_cached]
    if missing and not confirm(plan):
        size = sum(planned.size for planned in missing)
        raise WngraphError(
            f"nothing was downloaded, since {size / 1e6:,.0f} MB needs your consent. Give --yes to "
            "`wngraph build` or `wngraph download`."
        )


def cached(planned: PlannedDownload, client: WebClient) -> Path:
    """The folder takes its name only once it is whole."""
    folder = planned.folder
    with files.locked(folder.with_name(f"{folder.name}.lock"), f"downloading {planned.name}"):
        if not planned.is_cached:
            draft = folder.with_name(f"{folder.name}.part")
            draft.mkdir(exist_ok=True)
            _fill(planned, client, draft)
            shutil.rmtree(folder, ignore_errors=True)
            draft.rename(folder)
    return planned.path


def _fill(planned: PlannedDownload, client: WebClient, draft: Path) -> None:
    how = planned.how
    if "coordinate" in how:
        jar = maven.Jar(how["coordinate"], how["sha256"])
        maven.fetch([(jar, draft)], planned.source.title)
        with zipfile.ZipFile(draft / jar.file_name) as archive:
            for member in zipfile.Path(archive, how["folder"] + "/").iterdir():
                (draft / member.name).write_bytes(member.read_bytes())
        (draft / jar.file_name).unlink()
        return
    log.info("Downloading %s", planned.name)
    if "category" in how:
        kept = [draft / f"{planned.folder.name}.jsonl"]
        asked = {key: how[key] for key in ("category", "depth", "limit")}
        fetch_pages(kept[0], [ENGLISH, planned.argument], contact=client.contact, **asked)
    else:
        kept = [download(client, remote, draft) for remote in planned.remote]
    for leftover in set(draft.iterdir()) - set(kept):
        leftover.unlink()
