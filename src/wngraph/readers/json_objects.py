"""The objects of a JSON file: one a line, as dumps have them, or a small file laid out freely."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import orjson

from wngraph import workers
from wngraph.batches import CHARACTERS_A_BATCH, FEW_BATCHES, weighed_batches
from wngraph.errors import InputError, LanguageError
from wngraph.readers.lines import read_lines
from wngraph.readers.records import Document

LONGEST_OBJECT = 64_000_000

type Json = dict[str, Any]


def object_lines(path: Path) -> Iterator[tuple[int, str]]:
    """Each line that should hold an object. The lines may be the items of one array."""
    lines = ((number, line.strip()) for number, line in read_lines(path, LONGEST_OBJECT))
    in_array = started = False
    for number, line in lines:
        if not started and (line in ("{", "[{") or line[:2] == "[{"):
            yield from _laid_out(path, number, "[" * in_array + line, lines)
            return
        if line == ("]" if in_array else "[") and (in_array or not started):
            in_array = not in_array
        elif line:
            started = True
            yield number, line.removesuffix(",") if in_array else line


def _laid_out(
    path: Path, number: int, first: str, rest: Iterator[tuple[int, str]]
) -> Iterator[tuple[int, str]]:
    lines, size = [first], 0
    for _, line in rest:
        lines.append(line)
        if (size := size + len(line) + 1) > LONGEST_OBJECT:
            raise InputError(path, "a file this large must have one JSON object a line")
    try:
        value = orjson.loads("\n".join(lines))
        items = [orjson.dumps(item) for item in (value if isinstance(value, list) else [value])]
    except orjson.JSONDecodeError as error:
        raise InputError(path, f"not JSON ({error.msg})", number + error.lineno - 1) from error
    except orjson.JSONEncodeError as error:
        raise InputError(path, "its values nest too deeply", number) from error
    return ((number, item.decode()) for item in items)


@contextmanager
def parsed(path: Path, number: int, line: str, what: str) -> Iterator[Json]:
    """The line's object. If the block finds it of another shape, the error names the line."""
    try:
        value = orjson.loads(line)
        if not isinstance(value, dict):
            raise TypeError
        yield value
    except orjson.JSONDecodeError as error:
        cause = f"not a whole JSON object ({error.msg} at character {error.pos + 1})"
        raise InputError(path, cause, number) from error
    except (ValueError, LanguageError) as error:
        raise InputError(path, str(error), number) from error
    except (LookupError, TypeError, AttributeError) as error:
        raise InputError(path, f"expected {what}", number) from error


def spread_objects[R](
    document: Document,
    read: Callable[[Document, Json, int], Iterable[R]],
    what: str,
    path: Path,
    lines: Iterable[tuple[int, str]],
) -> Iterator[R]:
    """What `read` makes of each line's object, on all cores."""
    batches = weighed_batches(lines, lambda line: len(line[1]), CHARACTERS_A_BATCH)
    work = partial(_read_batch, read, what, path, document.lang)
    for part, found in workers.spread(work, batches, few=FEW_BATCHES):
        document.skip_as(part)
        yield from found


def _read_batch[R](
    read: Callable[[Document, Json, int], Iterable[R]],
    what: str,
    path: Path,
    lang: str | None,
    lines: list[tuple[int, str]],
) -> tuple[Document, list[R]]:
    document, found = Document(path, lang), list[R]()
    for number, line in lines:
        with parsed(path, number, line, what) as value:
            found += read(document, value, number)
    return document, found
