"""The connection to Neo4j, and its errors in users' words."""

import hashlib
import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from functools import cache
from pathlib import Path
from typing import Any, Self
from urllib.parse import urlsplit

import neo4j
from neo4j import exceptions

from wngraph import files, folders
from wngraph.errors import ServerError, WngraphError
from wngraph.server.managed import USERNAME, ManagedServer

Row = dict[str, Any]

_CONNECT_SECONDS = 10
_RETRY_SECONDS = 10


@cache
def cypher(name: str, **names: str) -> str:
    """The query in `cypher/NAME.cypher`.

    Cypher takes no parameters for labels and types, so `{{these}}` are filled in from `names`,
    which are always constants of this package.
    """
    text = (folders.packaged("cypher") / f"{name}.cypher").read_text(encoding="utf-8")
    for placeholder, value in names.items():
        text = text.replace("{{" + placeholder + "}}", value)
    return text


class Database:
    """A Neo4j database. It connects on first use, and starts the managed server if need be.

    With no `uri` or `home`, `$NEO4J_URI` names the server; without that, it is the managed one.
    """

    def __init__(
        self,
        uri: str | None = None,
        username: str | None = None,
        password: str | None = None,
        *,
        home: Path | str | None = None,
    ) -> None:
        self._uri = uri or (None if home else os.environ.get("NEO4J_URI"))
        self.username = (self._uri and (username or os.environ.get("NEO4J_USERNAME"))) or USERNAME
        self._password = password or os.environ.get("NEO4J_PASSWORD")
        self._name = (os.environ.get("NEO4J_DATABASE") or None) if self._uri else "neo4j"
        self.server = None if self._uri else ManagedServer(home)
        self._driver: neo4j.Driver | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the connection. The managed server keeps running."""
        if self._driver:
            self._driver.close()
            self._driver = None

    def query(self, text: str, parameters: Mapping[str, Any] | None = None) -> list[Row]:
        """Run any Cypher, once, and return its rows."""
        with self._session() as session:
            return session.run(text, dict(parameters or {})).data()

    def users_query(
        self, text: str, parameters: Mapping[str, Any], *, may_write: bool
    ) -> tuple[list[Row], dict[str, int]]:
        """Its rows, and how many of each thing it changed. The server enforces `may_write`."""
        with self._session(neo4j.WRITE_ACCESS if may_write else neo4j.READ_ACCESS) as session:
            result = session.run(text, dict(parameters))
            rows, counters = result.data(), vars(result.consume().counters)
        return rows, {name: n for name, n in counters.items() if n and not name.startswith("_")}

    def read(self, text: str, /, **parameters: Any) -> list[list[Any]]:
        """Run one of wngraph's own queries, once, and return each row's plain values."""
        with self._session() as session:
            return session.run(text, parameters).values()

    def value(self, text: str, /, **parameters: Any) -> Any:
        """The first value of the first row."""
        return self.read(text, **parameters)[0][0]

    def write(self, text: str, /, **parameters: Any) -> list[list[Any]]:
        """Run a query in one transaction, again if it meets a deadlock."""
        with self._session() as session:
            return session.execute_write(lambda work: work.run(text, parameters).values())

    def exclusive(self) -> AbstractContextManager[None]:
        """Keep this machine's other wngraph commands from changing the database meanwhile."""
        if self.server:
            path = self.server.home / "write.lock"
        else:
            path = (
                folders.cache() / f"{hashlib.sha256(self.address.encode()).hexdigest()[:16]}.lock"
            )
        return files.locked(path, "using the database")

    @property
    def exists(self) -> bool:
        """False for a managed server that has never run."""
        return self.server is None or self.server.password_file.exists()

    @property
    def address(self) -> str:
        """The server's address, without any password that it was written with."""
        uri = self._uri or (self.server and self.server.status().uri) or "the managed server"
        scheme, separator, rest = uri.rpartition("://")
        return scheme + separator + rest.rpartition("@")[2]

    @contextmanager
    def _session(self, access: str = neo4j.WRITE_ACCESS) -> Iterator[neo4j.Session]:
        try:
            self._driver = self._driver or self._connect()
            with self._driver.session(
                database=self._name, fetch_size=10_000, default_access_mode=access
            ) as session:
                yield session
        except exceptions.AuthError as error:
            where = (
                self.server.password_file if self.server else "NEO4J_USERNAME and NEO4J_PASSWORD"
            )
            raise ServerError(
                f"Neo4j at {self.address} refused the username or password. Check {where}."
            ) from error
        except (exceptions.ServiceUnavailable, exceptions.SessionExpired) as error:
            advice = (
                f"Run the command again; the logs are in {self.server.folder / 'logs'}."
                if self.server
                else "Check that it runs and that NEO4J_URI names its Bolt port."
            )
            raise ServerError(f"cannot reach Neo4j at {self.address}. {advice}") from error
        except exceptions.Neo4jError as error:
            raise QueryError(error.message or str(error)) from error
        except exceptions.DriverError as error:
            raise ServerError(f"cannot use Neo4j at {self.address}: {error}") from error

    def _connect(self) -> neo4j.Driver:
        if self.server:
            uri, auth = str(self.server.start().uri), (USERNAME, self.server.password())
        else:
            uri, auth = str(self._uri), (self.username, self._password or "")
        try:
            if urlsplit(uri).username or "://" not in uri:
                raise ValueError(uri)
            driver = neo4j.GraphDatabase.driver(
                uri,
                auth=auth if auth[1] else None,
                connection_timeout=_CONNECT_SECONDS,
                max_transaction_retry_time=_RETRY_SECONDS,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (ValueError, exceptions.ConfigurationError) as error:
            raise ServerError(
                f"{self.address!r} is not a Neo4j address. Write NEO4J_URI as bolt://HOST:PORT, "
                "and put the password in NEO4J_PASSWORD."
            ) from error
        try:
            driver.verify_connectivity()
        except BaseException:
            driver.close()
            raise
        return driver


class QueryError(WngraphError):
    """Neo4j refused a query or failed in it."""
