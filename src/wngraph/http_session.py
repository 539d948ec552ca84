"""The one HTTP session, which asks a busy or unreachable server again after a pause."""

import contextlib
import time
from typing import override

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import InvalidHeader

from wngraph.errors import DownloadError
from wngraph.progress import log

ATTEMPTS = 6
FIRST_PAUSE = 1.0
# A machine that is offline should hear so soon.
_RETRIES_IF_UNREACHABLE = 2
_LONGEST_PAUSE = 300
_SHORTEST_PAUSE_SHOWN = 4
_BUSY = (429, 500, 502, 503, 504)


class _PausingRetry(Retry):
    """urllib3's own would retry at once the first time, and wait for hours in silence."""

    @override
    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        asked = response.headers.get("Retry-After") if response else None
        pause(len(self.history), asked, self.backoff_factor)


def retrying_session(first_pause: float = FIRST_PAUSE) -> requests.Session:
    """When the attempts run out, it returns the server's last answer."""
    retry = _PausingRetry(
        total=ATTEMPTS - 1,
        connect=_RETRIES_IF_UNREACHABLE,
        read=_RETRIES_IF_UNREACHABLE,
        other=_RETRIES_IF_UNREACHABLE,
        status_forcelist=_BUSY,
        backoff_factor=first_pause,
        raise_on_status=False,
    )
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session


def pause(attempt: int, retry_after: str | None = None, first: float = FIRST_PAUSE) -> None:
    """Wait as long as the server asked, or else twice as long as the last time."""
    seconds = first * 2 ** (attempt - 1)
    if retry_after:
        with contextlib.suppress(InvalidHeader):
            seconds = Retry().parse_retry_after(retry_after)
            if seconds > _LONGEST_PAUSE:
                raise DownloadError(
                    f"the server asks for a wait of over {_LONGEST_PAUSE} s; try later"
                )
    if seconds >= _SHORTEST_PAUSE_SHOWN:
        log.info("The server is busy; waiting %d s", seconds)
    time.sleep(seconds)
