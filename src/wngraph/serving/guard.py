"""Keeping other sites, and other users of the machine, out."""

import re
import secrets

from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wngraph import files, folders

PAGE_FILES = "/page"
# Any port, so that it can be reached through a tunnel. A name that someone else owns cannot pass.
_LOOPBACK_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:[0-9]{1,5})?")
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def kept_token() -> str:
    """The same after a restart, so that open tabs and other programs go on working."""
    path = folders.home() / "serve-token"
    with files.locked(path.with_suffix(".lock"), "making the token"):
        if not (path.exists() and path.read_bytes().strip()):
            with files.replacing(path, mode=0o600) as draft:
                draft.write_text(secrets.token_urlsafe(32) + "\n", encoding="utf-8")
        return path.read_text(encoding="utf-8").strip()


class Guard:
    """The page's own files hold no data, and are all that is served without the token.

    It is no cookie, since a browser sends those to every port of the machine.
    """

    def __init__(self, app: ASGIApp, token: str) -> None:
        self._app, self._token = app, token.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        answer = self._refusal(HTTPConnection(scope)) or self._app
        await answer(scope, receive, send_with_headers)

    def _refusal(self, request: HTTPConnection) -> JSONResponse | None:
        host, path = request.headers.get("host", "").lower(), request.scope["path"]
        if not _LOOPBACK_HOST.fullmatch(host):
            return JSONResponse({"detail": "this server answers only as 127.0.0.1"}, 403)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return JSONResponse({"detail": "other sites may not use this server"}, 403)
        if path == "/" or path.startswith(f"{PAGE_FILES}/"):
            return None
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        token = token if scheme.lower() == "bearer" else request.query_params.get("token", "")
        if secrets.compare_digest(token.encode(), self._token):
            return None
        detail = "give the token that `wngraph serve` printed, as `Authorization: Bearer TOKEN`"
        return JSONResponse({"detail": detail}, 401, {"WWW-Authenticate": "Bearer"})
