"""Streaming the elements of one name from an XML file."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from wngraph.errors import InputError
from wngraph.readers.lines import open_bytes

_DEEPEST = 50
_CHUNK = 1 << 16
_LINE = " line"  # No attribute can have this name.


def line_of(element: Element) -> int:
    return int(element.attrib[_LINE])


def elements(path: Path, name: str) -> Iterator[Element]:
    """Each outermost element called `name`, whole."""
    parser = expat.ParserCreate()
    opened: list[TreeBuilder | None] = [None]
    done: list[Element] = []

    def fault(cause: str) -> InputError:
        return InputError(path, cause, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        if len(opened) > _DEEPEST:
            raise fault(f"its elements nest more than {_DEEPEST} deep")
        opened.append(builder := opened[-1] or (TreeBuilder() if tag == name else None))
        if builder:
            builder.start(tag, attributes | {_LINE: str(parser.CurrentLineNumber)})

    def end(tag: str) -> None:
        if builder := opened.pop():
            element = builder.end(tag)
            done.extend([element] if opened[-1] is None else [])

    def characters(text: str) -> None:
        if builder := opened[-1]:
            builder.data(text)

    def refuse_entity(*_: object) -> None:
        raise fault("entity declarations are not allowed")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = characters, refuse_entity
    with open_bytes(path) as stream:
        while True:
            chunk = stream.read(_CHUNK)
            try:
                parser.Parse(chunk, not chunk)
            except (expat.ExpatError, LookupError, ValueError) as error:
                raise fault(f"not well-formed XML ({str(error).partition(': line')[0]})") from error
            yield from done
            done.clear()
            if not chunk:
                return
