"""Senseval and SemEval lexical samples: corpora and key files.

The published corpora only look like XML: some have no root element, bare ampersands or a wrong
declaration. So their tags are scanned, and no entity is ever defined or fetched.
"""

import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wngraph import files
from wngraph.errors import InputError, LanguageError, WngraphError
from wngraph.readers.instances import Instance, Token
from wngraph.readers.lines import (
    EncodingError,
    is_utf8,
    open_bytes,
    plain_name,
    read_lines,
    text_encoding,
)
from wngraph.readers.markup import attributes_of, tags
from wngraph.readers.records import Document
from wngraph.text.languages import language_named, language_tag

LONGEST_INSTANCE = 1_000_000

_CHUNK = 1 << 16
_OUTLINE = re.compile(r"<(/?)(corpus|lexelt|instance)\b([^<>]*)>|<!--|-->", re.I)
_PADDING = re.compile(r"(?<!\d)0+(?=\d+$)")
_WORD_IN_ID = re.compile(r"(.+\.[nvar])\.")
_WEIGHTED = re.compile(r"(.+)/(\d{1,9}\.?\d*|\.\d+)")
_DECLARATION = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']([\w-]+)""")
_UNDECODED = re.compile("[\0\udc80-\udcff]")
_LANGUAGE_CODES = {"sp": "es"}


class Answer(NamedTuple):
    """A line of a key file."""

    word: str
    id: str
    senses: dict[str, float]
    """Each sense's weight, which is 1 unless the line gives another."""
    line: int


def read_instances(document: Document) -> Iterator[Instance]:
    """Each instance in order. The file's language becomes the document's, unless it has one."""
    word, found = None, False
    for name, attributes, body, line in _outline(document.path, document.encoding):
        if name == "corpus":
            document.lang = document.lang or _language(attributes.get("lang", ""))
        elif name == "lexelt":
            word = attributes.get("item")
        elif not word or not attributes.get("id"):
            cause = "an <instance> needs an id, and a <lexelt> with an item around it"
            raise InputError(document.path, cause, line)
        elif instance := _instance(key_field(attributes["id"]), key_field(word), body, line):
            found = True
            yield instance
        else:
            document.skip("instances with no <head>", line)
    if not found:
        raise InputError(document.path, "no instance in it; expected lexelt/instance/context/head")


def read_key(
    path: Path, encoding: str | None = None, corpus: Path | None = None
) -> Iterator[Answer]:
    """Lines of `word instance sense[/weight]... [!! comment]`.

    A key declares no encoding. Unless it is UTF-8 or one is given, it has that of its corpus:
    the one named, or else the XML files beside it.
    """
    for number, line in _key_lines(path, encoding, corpus):
        # Senseval-2's Spanish key has corrections typed with the backspace key.
        fields = re.sub(".\b", "", line).partition("!!")[0].split()
        if not fields:
            continue
        if len(fields) < 3:
            raise InputError(path, "expected a word, an instance id and its senses", number)
        word, identifier, *senses = fields
        # Senseval-3's training key has the source corpus where the word should be.
        if not identifier.startswith(word) and (named := _WORD_IN_ID.match(identifier)):
            word = named[1]
        yield Answer(word, identifier, dict(map(_weighted, senses)), number)


def _key_lines(path: Path, encoding: str | None, corpus: Path | None) -> Iterator[tuple[int, str]]:
    if encoding is None and not is_utf8(path):
        beside = (x for x in path.parent.iterdir() if plain_name(x).lower().endswith(".xml"))
        declared = {_declared_encoding(x) for x in ([corpus] if corpus else beside) if x.is_file()}
        encoding = declared.pop() if len(declared) == 1 else None
    try:
        yield from read_lines(path, _CHUNK, encoding and text_encoding(encoding))
    except EncodingError as error:
        raise error.with_option() from None


def _declared_encoding(path: Path) -> str | None:
    with open_bytes(path) as stream:
        declared = _DECLARATION.match(stream.read(_CHUNK))
    try:
        name = text_encoding(declared[1].decode()) if declared else None
    except WngraphError as error:
        raise InputError(path, str(error).partition(";")[0], 1) from None
    # Task 5 declares GB2312, and uses characters that only its successors have.
    return "gb18030" if name in ("gb2312", "gbk") else name


def write_key(path: Path, answers: Iterable[tuple[str, str, str]]) -> int:
    """Write each word, instance id and sense as a line of UTF-8, and count them."""
    count = 0
    with files.writing_text(path) as stream:
        for answer in answers:
            stream.write(" ".join(map(key_field, answer)) + "\n")
            count += 1
    return count


def key_field(text: str) -> str:
    """A name as a key file can hold it."""
    return "_".join(text.split())


def unpadded(identifier: str) -> str:
    """The form in which ids are equal: Task 5's keys have `使.01` for its corpus's `使.1`."""
    return _PADDING.sub("", identifier)


def _weighted(field: str) -> tuple[str, float]:
    match = _WEIGHTED.fullmatch(field)
    return (match[1], float(match[2])) if match else (field, 1.0)


def _language(name: str) -> str | None:
    try:
        return language_tag(_LANGUAGE_CODES.get(name.lower(), name))
    except LanguageError:
        return language_named(name) if name.strip() else None


def _pieces(path: Path, encoding: str | None) -> Iterator[tuple[str, re.Match[str], int]]:
    """The text before each tag of the outline, that tag, and its line."""
    rest, line = "", 1
    codec = text_encoding(encoding) if encoding else _declared_encoding(path) or "utf-8-sig"
    with open_bytes(path) as stream:
        text = io.TextIOWrapper(stream, codec, "surrogateescape")
        while True:
            try:
                chunk = text.read(_CHUNK)
            except UnicodeError as error:
                raise InputError(path, "it is not in the encoding that it declares", 1) from error
            if not chunk:
                return
            rest, done = rest + chunk, 0
            if bad := _UNDECODED.search(rest):
                cause = f"this is not {codec.removesuffix('-sig')} text; save the file as UTF-8"
                raise EncodingError(
                    path, cause, line + rest.count("\n", 0, bad.start())
                ).with_option()
            for tag in _OUTLINE.finditer(rest):
                line += rest.count("\n", done, tag.end())
                yield rest[done : tag.start()], tag, line
                done = tag.end()
            rest = rest[done:]
            if len(rest) > LONGEST_INSTANCE:
                cause = f"no <instance> starts or ends within {LONGEST_INSTANCE:,} characters"
                raise InputError(path, cause, line)


def _outline(path: Path, encoding: str | None) -> Iterator[tuple[str, dict[str, str], str, int]]:
    """The name, attributes and line of each corpus, lexelt and instance, and the last's body."""
    opened: dict[str, tuple[dict[str, str], int]] = {}
    body: list[str] = []
    commented = False
    for before, tag, line in _pieces(path, encoding):
        if commented:
            commented = tag[0] != "-->"
            continue
        body.append(before)
        if tag[2] is None:
            commented = tag[0] == "<!--"
            body.append("" if commented else tag[0])
            continue
        name = tag[2].lower()
        if "instance" in opened and not (tag[1] and name == "instance"):
            break
        if not tag[1]:
            opened[name] = attributes_of(tag[3]), line
            if name != "instance":
                yield name, opened[name][0], "", line
        elif start := opened.pop(name, None):
            if name == "instance":
                yield name, start[0], "".join(body), start[1]
        elif name == "instance":
            raise InputError(path, "this </instance> closes none", line)
        body.clear()
    for name in ("instance", "lexelt"):
        if name in opened:
            cause = f"this <{name}> is not closed; is the file cut short?"
            raise InputError(path, cause, opened[name][1])


class _Context:
    """A context's text, with single spaces, as its tags come."""

    def __init__(self) -> None:
        self.text = ""
        self.tokens: list[Token] = []
        self.head: tuple[int, int] | None = None
        self._opened: dict[str, tuple[int, dict[str, str]]] = {}

    def add(self, text: str) -> None:
        text = re.sub(r"\s+", " ", text)
        self.text += text.lstrip() if self.text[-1:] in ("", " ") else text

    def open(self, name: str, attributes: dict[str, str]) -> None:
        if name == "p" and "" in attributes:  # `word <p="NN"/>`
            end = len(self.text.rstrip())
            self.tokens.append(Token(self.text.rfind(" ", 0, end) + 1, end, None, attributes[""]))
            return
        if name in ("w", "wf"):
            self.add(" ")
        self._opened[name] = len(self.text), attributes
        if name == "w" and "frm" in attributes:  # `<w frm="casas" lem="casa" pos="NC"/>`
            self.add(attributes["frm"])
            self.close(name)

    def close(self, name: str) -> None:
        start, attributes = self._opened.pop(name, (len(self.text), {}))
        start, end = start + self.text.startswith(" ", start), len(self.text.rstrip())
        if start >= end:
            return
        if name in ("w", "wf"):
            lemma = attributes.get("lemma") or attributes.get("lem")
            self.tokens.append(Token(start, end, lemma, attributes.get("pos")))
        # Some Senseval-3 contexts mark later uses of the word too.
        if name == "head" or attributes.get("head") == "yes":
            self.head = self.head or (start, end)


def _instance(identifier: str, word: str, body: str, line: int) -> Instance | None:
    context, inside = _Context(), False
    senses: list[str] = []
    tagged: list[tuple[str, str | None]] = []
    pos = None
    for before, closes, name, attributes in tags(body):
        if inside:
            context.add(before)
        if name == "context":
            inside = not closes
        elif inside and closes:
            context.close(name)
        elif inside:
            context.open(name, attributes)
        elif name == "answer":
            senses += [key_field(attributes.get("senseid", ""))]
        elif name in ("word", "subword") and not closes:
            pos = attributes.get("pos")
            if name == "subword" and attributes.get("id") == "0":
                del tagged[-1:]  # A name's parts take its place, since the head may be one.
        elif name == "token" and closes:
            tagged.append((before.strip(), pos))
    if context.head is None:
        return None
    text, given = context.text.rstrip(), tuple(dict.fromkeys(filter(None, senses)))
    tokens = context.tokens or list(_aligned(text, tagged))
    return Instance(identifier, word, text, *context.head, given, tokens, line)


def _aligned(text: str, tagged: Iterable[tuple[str, str | None]]) -> Iterator[Token]:
    """Task 5 lists its tokens apart from the context, without saying which is the head."""
    end = 0
    for form, tag in tagged:
        if form and (start := text.find(form, end, end + len(form) + 20)) >= 0:
            end = start + len(form)
            yield Token(start, end, None, tag)
