"""Asking public servers politely: named, one request at a time, and again after a pause."""

import os
import re
from collections.abc import Mapping
from importlib.metadata import version
from urllib.parse import urlsplit

import requests

from wngraph.errors import DownloadError
from wngraph.http_session import retrying_session

_TIMEOUT = (15, 120)
_WIKIMEDIA = (".wikimedia.org", ".wikipedia.org", ".wikidata.org")


class WebClient:
    """`contact` is the user's email address or web page. Only Wikimedia is sent it."""

    def __init__(self, contact: str | None = None) -> None:
        self.contact = (contact or os.environ.get("WNGRAPH_CONTACT", "")).strip()
        if self.contact and not re.fullmatch(r"(?=.*(@|://|User:))[ -'*-~]+", self.contact):
            raise DownloadError(f"the contact {self.contact!r} is no email address or web page")
        self._session = retrying_session()

    def request(
        self,
        url: str,
        method: str = "GET",
        *,
        headers: Mapping[str, str] | None = None,
        parameters: Mapping[str, str] | None = None,
        allowed: tuple[int, ...] = (),
    ) -> requests.Response:
        """A response that is a success or has an `allowed` status. Its body is not yet read."""
        named = {"User-Agent": self._user_agent(url), **(headers or {})}
        try:
            response = self._session.request(
                method, _mirrored(url), parameters, headers=named, timeout=_TIMEOUT, stream=True
            )
        except requests.RequestException as error:
            raise DownloadError(
                f"cannot reach {url} ({type(error).__name__}). Check the network, and run the "
                "command again."
            ) from error
        except DownloadError as error:
            raise DownloadError(f"{url}: {error}") from error
        if response.ok or response.status_code in allowed:
            return response
        response.close()
        raise DownloadError(f"{url} answered {response.status_code} {response.reason}")

    def _user_agent(self, url: str) -> str:
        contact = ""
        if is_wikimedia(url):
            if not self.contact:
                raise DownloadError(
                    "Wikimedia asks every program's user for a way to reach them. Give your email "
                    "address or web page with --contact, or in WNGRAPH_CONTACT."
                )
            contact = f" ({self.contact})"
        return f"wngraph-bot/{version('wngraph')}{contact} requests/{requests.__version__}"


def is_wikimedia(url: str) -> bool:
    return (urlsplit(url).hostname or "").endswith(_WIKIMEDIA)


def _mirrored(url: str) -> str:
    mirror = os.environ.get("WNGRAPH_MIRROR", "").rstrip("/")
    return f"{mirror}/{url.removeprefix('https://')}" if mirror and url[:8] == "https://" else url
