"""Listening on loopback."""

import socket
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass

import uvicorn

from wngraph.errors import WngraphError
from wngraph.review.reviewers import login_name
from wngraph.server.settings import LOOPBACK
from wngraph.serving.app import make_app
from wngraph.serving.desks import Desks
from wngraph.serving.guard import Guard, kept_token
from wngraph.store import runs, schema
from wngraph.store.database import Database
from wngraph.store.scripts import mapped_language

_USUAL_PORT = 7480
_LAST_PORT = 65535
_CLOSING_SECONDS = 3


@dataclass(frozen=True)
class Served:
    origin: str
    token: str

    @property
    def address(self) -> str:
        """The one to open in a browser."""
        return f"{self.origin}/?token={self.token}"


@contextmanager
def serve(
    db: Database, lang: str | None = None, *, port: int | None = None, reviewer: str | None = None
) -> Iterator[Served]:
    """Answer, in other threads, until the block ends. The page opens at `lang`.

    The `port` is by default 7480 or, if that is taken, a free one, as it is for 0.
    """
    with ExitStack() as stack:
        listener = stack.enter_context(_listening(port))
        schema.check(db)
        desks = stack.enter_context(closing(Desks(db)))
        lang = mapped_language(db, lang) if lang else next(iter(runs.latest_mappings(db)), None)
        if lang:
            desks.current(lang)
        served = Served(f"http://{LOOPBACK}:{listener.getsockname()[1]}", kept_token())
        settings = uvicorn.Config(
            Guard(make_app(db, desks, reviewer or login_name(), lang), served.token),
            lifespan="off",
            ws="none",
            # An address may hold the token.
            access_log=False,
            log_config=None,
            proxy_headers=False,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
        )
        server = uvicorn.Server(settings)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield served
        finally:
            server.should_exit = True
            thread.join(2 * _CLOSING_SECONDS)


def _listening(port: int | None) -> socket.socket:
    if not 0 <= (port or 0) <= _LAST_PORT:
        raise WngraphError(f"--port is {port}, not from 0 to {_LAST_PORT}")
    if port is None:
        with suppress(WngraphError):
            return _listening(_USUAL_PORT)
    try:
        listener = socket.create_server((LOOPBACK, port or 0))
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise WngraphError(f"cannot listen on port {port}: {cause}; give another --port") from error
    # Or each answer's body would wait 40 ms behind its head. Connections inherit this.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
