"""The web application: its routes, its files and its errors."""

import mimetypes
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Security
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.security import HTTPBearer
from fastapi.staticfiles import StaticFiles

from wngraph.errors import ServerError, StateError, WngraphError
from wngraph.serving.desks import Desks
from wngraph.serving.guard import PAGE_FILES
from wngraph.serving.program_routes import program_routes
from wngraph.serving.review_routes import review_routes
from wngraph.store.database import Database, QueryError

_PAGE = Path(__file__).with_name("page")
_LARGEST_BODY = 2_000_000


def make_app(db: Database, desks: Desks, reviewer: str, lang: str | None) -> FastAPI:
    app = FastAPI(
        title="wngraph",
        version=version("wngraph"),
        # Those pages come from a CDN.
        docs_url=None,
        redoc_url=None,
        max_body_size=_LARGEST_BODY,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    described = [Security(HTTPBearer(auto_error=False))]  # The guard is what checks it.
    app.include_router(program_routes(db), dependencies=described)
    app.include_router(review_routes(db, desks, reviewer, lang), dependencies=described)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.
    app.mount(PAGE_FILES, StaticFiles(directory=_PAGE))

    @app.get("/", include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html")

    @app.exception_handler(WngraphError)
    def refused(request: Request, error: WngraphError) -> JSONResponse:
        # A database that is stopping or starting may also fail a query.
        if isinstance(error, ServerError | QueryError) and not request.url.path.endswith("/status"):
            desks.saver.wake_database()
        if isinstance(error, ServerError):
            return JSONResponse({"detail": str(error)}, 503, {"Retry-After": "2"})
        status = {StateError: 409, QueryError: 502}.get(type(error), 400)
        return JSONResponse({"detail": str(error)}, status)

    @app.exception_handler(RequestValidationError)
    def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        causes = (f"{each['loc'][-1]}: {each['msg']}" for each in error.errors())
        return JSONResponse({"detail": "; ".join(causes)}, 422)

    @app.exception_handler(UnicodeEncodeError)
    def not_text(_: Request, error: UnicodeEncodeError) -> JSONResponse:
        return JSONResponse({"detail": f"the text is not Unicode: {error.reason}"}, 400)

    @app.exception_handler(OSError)
    def not_written(_: Request, error: OSError) -> JSONResponse:
        return JSONResponse({"detail": f"{error.filename or 'a file'}: {error.strerror}"}, 507)

    return app
