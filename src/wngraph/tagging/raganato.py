"""The XML of Raganato et al.'s (2017) evaluation framework: `corpus/text/sentence/instance`."""

from pathlib import Path
from xml.parsers import expat

from wngraph.errors import InputError
from wngraph.readers.lines import open_bytes
from wngraph.tagging.sentences import Mention, Sentence
from wngraph.text.spelling import match_key

_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}
_MOST_TOKENS = 160
_DEEPEST = 20


def read_texts(path: Path, lang: str) -> list[list[Sentence]]:
    """A mention's `place` is its instance id."""
    reader = _Reader(path, lang)
    try:
        with open_bytes(path) as stream:
            reader.parser.ParseFile(stream)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise reader.error(f"not well-formed XML ({str(error).partition(': line')[0]})") from error
    if not reader.ids:
        raise InputError(path, "no <instance> in it; expected corpus/text/sentence/instance")
    return reader.texts


class _Reader:
    def __init__(self, path: Path, lang: str) -> None:
        self._path, self._lang, self._depth = path, lang, 0
        self._token: list[str] | None = None
        self.texts: list[list[Sentence]] = [[]]
        self.ids: set[str] = set()
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.CharacterDataHandler = self._characters
        self.parser.EntityDeclHandler = self._refuse_entity

    def error(self, cause: str) -> InputError:
        return InputError(self._path, cause, self.parser.CurrentLineNumber)

    def _refuse_entity(self, *_: object) -> None:
        raise self.error("entity declarations are not allowed")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > _DEEPEST:
            raise self.error(f"its elements nest more than {_DEEPEST} deep")
        if name == "text":
            self.texts.append([])
        elif name == "sentence":
            self.texts[-1].append(Sentence([], []))
        elif name in ("wf", "instance"):
            self._start_word(attributes, self._id(attributes) if name == "instance" else None)

    def _id(self, attributes: dict[str, str]) -> str:
        identifier = attributes.get("id", "")
        if identifier.split() != [identifier] or not attributes.get("lemma"):
            raise self.error("an <instance> needs a lemma, and an id without spaces")
        if identifier in self.ids:
            raise self.error(f"the id {identifier} is given twice")
        self.ids.add(identifier)
        return identifier

    def _start_word(self, attributes: dict[str, str], identifier: str | None) -> None:
        text = self.texts[-1]
        if not text or len(text[-1].tokens) >= _MOST_TOKENS:
            text.append(Sentence([], []))
        at, pos = len(text[-1].tokens), _POS.get(attributes.get("pos", "").upper())
        if identifier:
            key = match_key(attributes["lemma"], self._lang)
            text[-1].mentions.append(Mention(at, at + 1, (key,), pos, identifier))
        text[-1].tokens.append(attributes.get("lemma", ""))
        self._token = []

    def _characters(self, characters: str) -> None:
        if self._token is not None:
            self._token.append(characters)

    def _end(self, name: str) -> None:
        self._depth -= 1
        if self._token and (token := "".join(self._token).replace("_", " ").strip()):
            self.texts[-1][-1].tokens[-1] = token
        self._token = None
