"""Streaming an XML file, within limits."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from wngraph.errors import InputError
from wngraph.readers.lines import open_bytes

_DEEPEST = 50
_LARGEST_ELEMENT = 64 << 20
_CHUNK = 1 << 16
_LINE = " line"  # No attribute can have this name.


class XmlWalk:
    """Calls `start`, `end` and `characters`, which a subclass fills in, through one file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.depth = 0
        self._parser = expat.ParserCreate()
        self._unsettled = 0

    @property
    def line(self) -> int:
        return self._parser.CurrentLineNumber

    def fault(self, cause: str) -> InputError:
        return InputError(self.path, cause, self.line)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        pass

    def end(self, tag: str) -> None:
        pass

    def characters(self, text: str) -> None:
        pass

    def settle(self) -> None:
        """Say that nothing of the elements so far is still being gathered."""
        self._unsettled = 0

    def steps(self, rootless: bool = False) -> Iterator[None]:
        """Parses a little between yields."""
        parser = self._parser
        parser.buffer_text, parser.buffer_size = True, _CHUNK
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self.characters, self._refuse_entity
        with open_bytes(self.path) as stream:
            chunk = stream.read(_CHUNK)
            if rootless:
                chunk = b"<root>" + chunk.removeprefix(b"\xef\xbb\xbf")
            while chunk:
                self._feed(chunk, last=False)
                yield
                chunk = stream.read(_CHUNK)
        self._feed(b"</root>" if rootless else b"", last=True)
        yield

    def _feed(self, chunk: bytes, last: bool) -> None:
        self._unsettled += len(chunk)
        if self._unsettled > _LARGEST_ELEMENT:
            raise self.fault(f"an element is over {_LARGEST_ELEMENT >> 20} MB")
        try:
            self._parser.Parse(chunk, last)
        except (expat.ExpatError, LookupError, ValueError) as error:
            cause = str(error).partition(": line")[0]
            cut = "; the file is truncated" if last and self.depth else ""
            raise self.fault(f"not well-formed XML ({cause}){cut}") from error

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > _DEEPEST:
            raise self.fault(f"its elements nest more than {_DEEPEST} deep")
        self.start(tag, attributes)

    def _end(self, tag: str) -> None:
        self.depth -= 1
        self.end(tag)

    def _refuse_entity(self, *_: object) -> None:
        raise self.fault("entity declarations are not allowed")


class _ElementWalk(XmlWalk):
    def __init__(self, path: Path, names: tuple[str, ...]) -> None:
        super().__init__(path)
        self._names, self._outside = names, 0
        self._builder: TreeBuilder | None = None
        self.done: list[Element] = []

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._builder is None and tag in self._names:
            self._builder, self._outside = TreeBuilder(), self.depth - 1
        if self._builder:
            self._builder.start(tag, attributes | {_LINE: str(self.line)})

    def end(self, tag: str) -> None:
        if self._builder:
            element = self._builder.end(tag)
            if self.depth > self._outside:
                return
            self.done.append(element)
            self._builder = None
        self.settle()

    def characters(self, text: str) -> None:
        if self._builder:
            self._builder.data(text)


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])


def elements(path: Path, *names: str, rootless: bool = False) -> Iterator[Element]:
    """Each outermost element that has one of the names, whole."""
    walk = _ElementWalk(path, names)
    for _ in walk.steps(rootless):
        yield from walk.done
        walk.done.clear()
