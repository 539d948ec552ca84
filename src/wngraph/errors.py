"""The failures that a user can put right. Each message says how."""

from pathlib import Path


class WngraphError(Exception):
    """The root of every error that the command line shows without a traceback."""


class InputError(WngraphError):
    """A file that cannot be used, with the line at fault if there is one."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.path = path
        self.line = line


class LanguageError(WngraphError):
    """A language code that is not valid, or a language that the sources do not cover."""


class ServerError(WngraphError):
    """Neo4j cannot be installed, started, reached or used."""


class GdsMissingError(ServerError):
    """The server has no usable Graph Data Science plugin."""


class StateError(WngraphError):
    """The database does not hold what the command needs."""
