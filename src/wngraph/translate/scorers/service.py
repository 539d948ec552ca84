"""The user's search service: its settings, and asking it politely for one hit count.

The key must reach no message, so no error here repeats an address, an answer or a library's
words, and urllib3's log, which names addresses, is muted while the service is asked.
"""

import json
import logging
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

import requests
from urllib3.exceptions import HTTPError

from wngraph.errors import DownloadError, InputError, WngraphError
from wngraph.http_session import FIRST_PAUSE, retrying_session
from wngraph.readers.toml_files import read_toml

_TIMEOUT_SECONDS = 30
_LARGEST_ANSWER = 5_000_000
_LOGGERS_OF_ADDRESSES = ("urllib3.connection", "urllib3.connectionpool", "urllib3.util.retry")


@dataclass(frozen=True)
class ServiceSettings:
    url: str = ""
    count: str = ""
    """The path to the hit count in the JSON answer, with dots between its steps."""
    key_variable: str = ""
    header: str = ""
    per_second: float = 1
    most_queries: float = 1000
    total: float = 1e10
    missing_is_zero: bool = False


def read_settings(path: Path) -> ServiceSettings:
    known = {field.name: field.type for field in fields(ServiceSettings)}
    values: dict[str, Any] = {
        k.lower().replace("-", "_"): v for k, v in read_toml(path, "settings file").items()
    }
    for name, value in values.items():
        if name not in known:
            raise InputError(path, f"unknown setting {name!r}; the settings are {', '.join(known)}")
        if known[name] is float:
            if type(value) not in (int, float) or not 0.001 <= value < 1e18:
                raise InputError(path, f"{name} must be a number above 0, without quotes")
        elif type(value) is not known[name]:
            wanted = "a string in quotes" if known[name] is str else "true or false"
            raise InputError(path, f"{name} must be {wanted}")
    settings = ServiceSettings(**values)
    if not re.fullmatch(r"https?://[\w.:\[\]-]+[/?][!-~]*\{query\}[!-~]*", settings.url, re.A):
        raise InputError(path, "url must be an http or https address with {query} in it")
    if not settings.count:
        raise InputError(path, 'give the hit count\'s place in the answer, as count = "hits.total"')
    if settings.header and not re.fullmatch(r"[\w-]+: *[!-~][ -~]*", settings.header, re.A):
        raise InputError(path, 'write header as in header = "X-Api-Key: {key}"')
    if bool(settings.key_variable) != ("{key}" in settings.url + settings.header):
        raise InputError(path, "key_variable goes with {key} in url or header; give both or none")
    return settings


@contextmanager
def _addresses_unlogged() -> Iterator[None]:
    def mute(_: logging.LogRecord) -> bool:
        return False

    loggers = list(map(logging.getLogger, _LOGGERS_OF_ADDRESSES))
    for logger in loggers:
        logger.addFilter(mute)
    try:
        yield
    finally:
        for logger in loggers:
            logger.removeFilter(mute)


class SearchService:
    def __init__(self, path: Path) -> None:
        self.settings = read_settings(path)
        self._path, self._interval = path, 1 / self.settings.per_second
        self._session = retrying_session(max(FIRST_PAUSE, self._interval))
        self._session.auth = lambda request: request  # Or .netrc could replace the key's header.
        self._next_turn = 0.0

    def hits(self, query: str) -> float:
        url, headers = self._request(query)
        time.sleep(max(self._next_turn - time.monotonic(), 0))
        try:
            with _addresses_unlogged():
                answer = self._answer(url, headers)
        except DownloadError:
            raise self._failure("asks for a long wait; try later") from None
        except requests.RequestException, HTTPError, ValueError:
            raise self._failure("cannot be reached") from None
        finally:
            self._next_turn = time.monotonic() + self._interval
        return self._count(answer)

    def _answer(self, url: str, headers: dict[str, str]) -> bytes:
        # A redirect would hand the key to another host.
        with self._session.get(
            url, headers=headers, timeout=_TIMEOUT_SECONDS, stream=True, allow_redirects=False
        ) as response:
            if response.status_code >= requests.codes.multiple_choices:
                raise self._failure(f"answered with HTTP status {response.status_code}")
            return response.raw.read(_LARGEST_ANSWER, decode_content=True)

    def _request(self, query: str) -> tuple[str, dict[str, str]]:
        settings = self.settings
        key = os.environ.get(settings.key_variable, "").strip()
        if settings.key_variable and not re.fullmatch("[ -~]+", key):
            cause = "the environment variable that key_variable names must hold the service's key"
            raise InputError(self._path, cause)
        url = settings.url.replace("{key}", quote(key, "")).replace("{query}", quote(query, ""))
        name, _, value = settings.header.replace("{key}", key).partition(":")
        headers = {"Accept": "application/json", "User-Agent": "wngraph"}
        try:
            urlsplit(url)
        except ValueError:
            raise InputError(self._path, "url is not a valid address") from None
        return url, headers | ({name: value.strip()} if name else {})

    def _count(self, answer: bytes) -> float:
        try:
            value = json.loads(answer)
        except ValueError, RecursionError:
            raise self._failure("did not answer with JSON of at most 5 MB") from None
        try:
            for step in self.settings.count.split("."):
                value = value[int(step) if isinstance(value, list) else step]
        except LookupError, TypeError, ValueError:
            if self.settings.missing_is_zero:
                return 0
            value = None
        if not re.fullmatch(r"\d{1,18}(\.0)?", number := str(value).replace(",", "")):
            raise self._failure(f"gave no hit count at {self.settings.count}")
        return float(number)

    def _failure(self, cause: str) -> WngraphError:
        return InputError(self._path, f"the search service {cause}. The counts so far are cached.")
