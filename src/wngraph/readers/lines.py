"""Streaming a plain or compressed file as numbered lines of text."""

import codecs
import gzip
import io
import lzma
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any

import indexed_bzip2

from wngraph.errors import InputError, WngraphError

LONGEST_LINE = 1_000_000

_MOST_GROWTH = 1000
_ALWAYS_ALLOWED = 64 << 20


def _open_bzip2(path: Path) -> Any:
    """Several times as fast as `bz2`."""
    with path.open("rb") as raw:
        if raw.read(3) != b"BZh":
            raise OSError("it does not start as one")
    return indexed_bzip2.open(path, parallelization=1)


_OPENERS: dict[str, Callable[[Path], Any]] = {
    ".gz": gzip.open,
    ".dz": gzip.open,
    ".bz2": _open_bzip2,
    ".xz": lzma.open,
}


class _Unpacking(io.RawIOBase):
    """A decompressor's bytes, up to a limit."""

    def __init__(self, path: Path, stream: Any) -> None:
        self._path, self._stream = path, stream
        self._room = max(_MOST_GROWTH * path.stat().st_size, _ALWAYS_ALLOWED)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            size: int = self._stream.readinto(buffer)
        except (RuntimeError, ValueError) as error:
            raise (EOFError if "End of file" in str(error) else OSError)(error) from error
        self._room -= size
        if self._room < 0:
            raise InputError(self._path, f"it unpacks to more than {_MOST_GROWTH:,} times its size")
        return size


def plain_name(path: Path) -> str:
    """The file's name without its compression suffix."""
    return path.stem if path.suffix.lower() in _OPENERS else path.name


def find_file(folder: Path, name: str) -> Path | None:
    """The file of that name in the folder, plain or compressed."""
    paths = (folder / (name + suffix) for suffix in ("", *_OPENERS))
    return next((path for path in paths if path.is_file()), None)


@contextmanager
def open_bytes(path: Path) -> Iterator[IO[bytes]]:
    """The decompressed bytes. A failure to read them names the file."""
    try:
        opener = _OPENERS.get(path.suffix.lower())
        with opener(path) if opener else path.open("rb") as stream:
            yield io.BufferedReader(_Unpacking(path, stream), 1 << 16) if opener else stream
    except EOFError as error:
        raise InputError(path, "the file is truncated; download or copy it again") from error
    except (OSError, zlib.error, lzma.LZMAError) as error:
        cause = getattr(error, "strerror", None) or f"not a valid {path.suffix} file ({error})"
        raise InputError(path, cause) from error


class EncodingError(InputError):
    """Bytes that are no text in the encoding that a file is read in."""

    def with_option(self) -> InputError:
        """For the commands that take an encoding."""
        advice = ", or name its own with --encoding, such as cp1252, cp1251, gb18030 or utf-16"
        return InputError(self.path, self.cause + advice, self.line)


def text_encoding(name: str) -> str:
    """Python's name for an encoding of text."""
    try:
        "".encode(name)
        return codecs.lookup(name).name
    except (LookupError, ValueError) as error:
        raise WngraphError(f"unknown encoding {name!r}; give one such as cp1252") from error


def is_utf8(path: Path) -> bool:
    with open_bytes(path) as stream:
        try:
            deque(codecs.iterdecode(iter(lambda: stream.read(1 << 16), b""), "utf-8"), maxlen=0)
        except UnicodeDecodeError:
            return False
    return True


def read_lines(
    path: Path, longest: int = LONGEST_LINE, encoding: str | None = None
) -> Iterator[tuple[int, str]]:
    """Each line's number, and its text without the line end. By default it is UTF-8."""
    cause = f"this is not {encoding or 'UTF-8'} text; save the file as UTF-8"
    codec = "utf-8-sig" if encoding in (None, "utf-8") else encoding
    with open_bytes(path) as stream:
        # Bad bytes are let through, and caught below, so that the error can name their line.
        text = io.TextIOWrapper(stream, codec, errors="surrogateescape")
        try:
            for number, line in enumerate(iter(lambda: text.readline(longest + 2), ""), 1):
                line = line.removesuffix("\n")
                if len(line) > longest:
                    raise InputError(path, f"the line is over {longest:,} characters long", number)
                if not _is_text(line):
                    raise EncodingError(path, cause, number)
                yield number, line
        except UnicodeError as error:
            raise EncodingError(path, cause) from error


def _is_text(line: str) -> bool:
    try:
        return b"\0" not in line.encode()
    except UnicodeEncodeError:
        return False
