"""Asking a publisher's index for the address, size and checksum of its current files."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from xml.etree import ElementTree

from wngraph.errors import DownloadError
from wngraph.readers.dictd import pair_languages
from wngraph.sources.download import RemoteFile, fetch, size_of
from wngraph.sources.web import WebClient

_CHECKSUM = re.compile(r"^([0-9a-f]{40})\s+(\w+-(\d{8})-(\S+))$", re.MULTILINE)
_DUMPS_TRIED = 4

Download = Mapping[str, Any]
"""The `[download]` table of a file in `loaders/`."""


def remote_files(client: WebClient, download: Download, argument: str) -> list[RemoteFile]:
    """`argument` is what follows the colon in the source's name."""
    url = download["url"].format(argument)
    with _reading_index(url):
        return _INDEXES[download.get("index", "")](client, download, url, argument)


@contextmanager
def _reading_index(url: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, AttributeError, ElementTree.ParseError) as error:
        raise DownloadError(f"{url} is not the list of files that it should be") from error


def _direct(client: WebClient, download: Download, url: str, argument: str) -> list[RemoteFile]:
    return [RemoteFile(url, size_of(client, url), download.get("checksum"))]


def _wikimedia(client: WebClient, download: Download, url: str, argument: str) -> list[RemoteFile]:
    """Files go by their dated names, whose bytes never change, and are all of one dump."""
    folder, endings = url.partition("/latest/")[0], download["endings"]
    for checksums in _checksum_lists(client, url, folder):
        listed = {ending: rest for *rest, ending in _CHECKSUM.findall(checksums)}
        if all(ending in listed for ending in endings):
            files = {
                f"{folder}/{date}/{name}": sha1
                for sha1, name, date in map(listed.__getitem__, endings)
            }
            return [RemoteFile(x, size_of(client, x), f"sha1:{sha1}") for x, sha1 in files.items()]
    raise DownloadError(f"no recent dump in {folder}/ has {' and '.join(endings)}; try later")


def _checksum_lists(client: WebClient, latest: str, folder: str) -> Iterator[str]:
    """From the newest back. While a dump runs, `latest` lists only the files that are done."""
    yield fetch(client, latest, allowed=(404,)).text
    dates = set(re.findall(r'href="(\d{8})/?"', fetch(client, f"{folder}/").text))
    for date in sorted(dates, reverse=True)[:_DUMPS_TRIED]:
        dated = folder + latest.removeprefix(folder).replace("latest", date)
        yield fetch(client, dated, allowed=(404,)).text


def freedict_releases(client: WebClient, url: str) -> dict[str, RemoteFile]:
    """The newest dictd release of each dictionary, by its name."""
    with _reading_index(url):
        releases = [
            (entry["name"], release)
            for entry in fetch(client, url).json()
            for release in entry.get("releases") or ()
            if release["platform"] == "dictd"
        ]
        return {
            name: RemoteFile(last["URL"], int(last["size"]), f"sha512:{last['checksum']}")
            for name, last in sorted(releases, key=lambda pair: pair[1].get("date", ""))
        }


def _freedict(client: WebClient, download: Download, url: str, argument: str) -> list[RemoteFile]:
    releases = freedict_releases(client, url)
    if argument in releases:
        return [releases[argument]]
    pair = pair_languages(argument)
    same = [name for name in releases if pair and pair_languages(name) == pair]
    advice = f"; did you mean {same[0]}?" if same else ""
    raise DownloadError(f"FreeDict has no dictionary {argument}{advice}")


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
