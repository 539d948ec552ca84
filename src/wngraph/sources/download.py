"""Downloading one file, whole and checked, in as many goes as it takes."""

import hashlib
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

import requests
from urllib3.exceptions import HTTPError

from wngraph.errors import DownloadError
from wngraph.http_session import ATTEMPTS, pause
from wngraph.progress import task
from wngraph.sources.web import WebClient

_CHUNK = 1 << 16
_AS_STORED = {"Accept-Encoding": "identity"}
_HTML = re.compile(rb"\W*<(!doctype html|html|head|body)\b", re.IGNORECASE)
_MAGIC = {".gz": b"\x1f\x8b", ".bz2": b"BZh", ".xz": b"\xfd7zXZ", ".zip": b"PK"}


@dataclass(frozen=True)
class RemoteFile:
    url: str
    size: int | None = None
    checksum: str | None = None
    """As in `sha1:0a4d…`."""

    @property
    def name(self) -> str:
        name = PurePosixPath(urlsplit(self.url).path).name
        return re.sub(r"[^\w.+-]", "_", name).strip(".") or "download"


def size_of(client: WebClient, url: str) -> int | None:
    with client.request(url, "HEAD", headers=_AS_STORED, allowed=(405, 501)) as response:
        return _length(response) if response.ok else None


def fetch(
    client: WebClient,
    url: str,
    parameters: Mapping[str, str] | None = None,
    allowed: tuple[int, ...] = (),
) -> requests.Response:
    """A small body, read whole. The session cannot retry one that is cut after its headers."""
    for attempt in range(1, ATTEMPTS + 1):
        response = client.request(url, parameters=parameters, allowed=allowed)
        try:
            response.content  # noqa: B018
        except requests.RequestException:
            pause(attempt)
        else:
            return response
    raise DownloadError(f"the connection to {url} kept breaking; run the command again")


def download(client: WebClient, remote: RemoteFile, folder: Path) -> Path:
    """A file under its own name is whole. What a stopped download left is continued."""
    path = folder / remote.name
    if path.exists():
        return path
    draft, validator = folder / f".{remote.name}.part", folder / f".{remote.name}.version"
    draft.touch()
    if (remote.size or 0) - draft.stat().st_size > shutil.disk_usage(folder).free:
        raise DownloadError(f"{folder} has no room for {remote.name}; set WNGRAPH_CACHE elsewhere")
    failures = furthest = 0
    while not _continue(client, remote, draft, validator):
        size = draft.stat().st_size
        failures, furthest = 1 if size > furthest else failures + 1, max(size, furthest)
        if failures == ATTEMPTS:
            raise DownloadError(f"{remote.url} keeps breaking off. Run the command again to go on.")
        pause(failures)
    validator.unlink(missing_ok=True)
    if fault := _fault(remote, draft):
        draft.unlink()
        raise DownloadError(f"{remote.url} {fault}, and was discarded. Run the command again.")
    return draft.replace(path)


def _continue(client: WebClient, remote: RemoteFile, draft: Path, validator: Path) -> bool:
    """Add to the draft, and say whether it is now whole."""
    version = validator.read_text(encoding="utf-8") if validator.exists() else ""
    # With neither, nothing would tell that the file had changed between two goes.
    start = draft.stat().st_size if version or remote.checksum else 0
    headers = _AS_STORED | ({"Range": f"bytes={start}-"} if start else {})
    headers |= {"If-Range": version} if start and version else {}
    with client.request(remote.url, headers=headers, allowed=(416,)) as response:
        stated = response.headers.get("Content-Range", "")
        if response.status_code == 416 and stated == f"bytes */{start}":
            return True
        if response.status_code != 200 and not stated.startswith(f"bytes {start}-"):
            draft.write_bytes(b"")
            return False
        if response.headers.get("Content-Type", "").startswith("text/html"):
            raise DownloadError(f"{remote.url} sent a web page instead of the file; try later")
        if response.status_code == 200:
            start, tag = 0, response.headers.get("ETag", "W/")
            draft.write_bytes(b"")
            version = response.headers.get("Last-Modified", "") if tag.startswith("W/") else tag
            validator.write_text(version, encoding="utf-8")
        left = _length(response) or (remote.size and remote.size - start)
        with draft.open("ab") as stream, task(remote.name, left, "B") as advance:
            try:
                # Some servers call a .gz file's compression an encoding. It must stay as it is.
                for chunk in response.raw.stream(_CHUNK, decode_content=False):
                    advance(stream.write(chunk))
            except HTTPError:
                return False
    return draft.stat().st_size >= start + (left or 0)


def _length(response: requests.Response) -> int | None:
    stated = response.headers.get("Content-Length", "")
    return int(stated) if stated.isdecimal() else None


def _fault(remote: RemoteFile, draft: Path) -> str | None:
    with draft.open("rb") as stream:
        head = stream.read(1024)
        if _HTML.match(head) or not head.startswith(_MAGIC.get(Path(remote.name).suffix, b"")):
            return "is not the file, but perhaps an error page"
        algorithm, _, expected = (remote.checksum or "").partition(":")
        stream.seek(0)
        if expected and hashlib.file_digest(stream, algorithm).hexdigest() != expected.lower():
            return "does not have its published checksum"
    return None
