"""The failures that a user can put right. Each message says how."""

from pathlib import Path


class WngraphError(Exception):
    """The root of every error that the command line shows without a traceback."""


class InputError(WngraphError):
    """A file that cannot be used, with the line at fault if there is one."""

    def __init__(self, path: Path, cause: str, line: int | None = None) -> None:
        super().__init__(f"{path}, line {line}: {cause}" if line else f"{path}: {cause}")
        self.path, self.cause, self.line = path, cause, line

    def __reduce__(self) -> tuple[type[InputError], tuple[Path, str, int | None]]:
        return type(self), (self.path, self.cause, self.line)


class LanguageError(WngraphError):
    """A language code that is not valid, or a language that the sources do not cover."""


class DownloadError(WngraphError):
    """A public source or service that cannot be reached, or that sent something else."""


class ServerError(WngraphError):
    """Neo4j cannot be installed, started, reached or used."""


class GdsMissingError(ServerError):
    """The server has no usable Graph Data Science plugin."""


class StateError(WngraphError):
    """The database does not hold what the command needs."""
