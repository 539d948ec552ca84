"""Asking a publisher's index for the address, size and checksum of its current files."""

import re
from collections.abc import Callable, Mapping
from typing import Any
from xml.etree import ElementTree

from wngraph.errors import DownloadError
from wngraph.sources.download import RemoteFile, fetch, size_of
from wngraph.sources.web import WebClient

Download = Mapping[str, Any]
"""The `[download]` table of a file in `loaders/`."""


def remote_files(client: WebClient, download: Download, argument: str) -> list[RemoteFile]:
    """`argument` is what follows the colon in the source's name."""
    url = download["url"].format(argument)
    try:
        return _INDEXES[download.get("index", "")](client, download, url, argument)
    except (ValueError, LookupError, TypeError, ElementTree.ParseError) as error:
        raise DownloadError(f"{url} is not the list of files that it should be") from error


def _direct(client: WebClient, download: Download, url: str, argument: str) -> list[RemoteFile]:
    return [RemoteFile(url, size_of(client, url), download.get("checksum"))]


def _wikimedia(client: WebClient, download: Download, url: str, argument: str) -> list[RemoteFile]:
    """`latest` lists the files under their dated names, whose bytes never change."""
    lines = re.findall(r"^([0-9a-f]{40})\s+(\w+-(\d{8})-(\S+))$", fetch(client, url).text, re.M)
    listed = {ending: (digest, name, date) for digest, name, date, ending in lines}
    found = []
    for ending in download["endings"]:
        if ending not in listed:
            raise DownloadError(f"{url} lists no {ending}; a new dump may be under way")
        digest, name, date = listed[ending]
        address = f"{url.partition('/latest/')[0]}/{date}/{name}"
        found.append(RemoteFile(address, size_of(client, address), f"sha1:{digest}"))
    return found


def _freedict(client: WebClient, download: Download, url: str, argument: str) -> list[RemoteFile]:
    releases = [
        release
        for entry in fetch(client, url).json()
        if entry.get("name") == argument
        for release in entry["releases"]
        if release["platform"] == "dictd"
    ]
    if not releases:
        raise DownloadError(f"FreeDict has no dictionary {argument}")
    last = max(releases, key=lambda release: release.get("date", ""))
    return [RemoteFile(last["URL"], int(last["size"]), f"sha512:{last['checksum']}")]


def _nltk(client: WebClient, download: Download, url: str, argument: str) -> list[RemoteFile]:
    packages = ElementTree.fromstring(fetch(client, url).content).iter("package")
    package = {each.get("id"): each.attrib for each in packages}[download["package"]]
    strong = package.get("sha256_checksum")
    checksum = f"sha256:{strong}" if strong else f"md5:{package['checksum']}"
    return [RemoteFile(package["url"], int(package["size"]), checksum)]


_INDEXES: dict[str, Callable[[WebClient, Download, str, str], list[RemoteFile]]] = {
    "": _direct,
    "wikimedia": _wikimedia,
    "freedict": _freedict,
    "nltk": _nltk,
}
