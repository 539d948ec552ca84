"""A linguist's own examples: a table or JSON Lines with a word, a text and a sense in each row."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from os.path import commonprefix

from wngraph.errors import InputError
from wngraph.readers.instances import Instance, lemma_and_pos
from wngraph.readers.json_objects import object_lines, parsed
from wngraph.readers.records import Document
from wngraph.readers.tables import read_rows
from wngraph.text import morphology
from wngraph.text.spelling import match_key, tidy
from wngraph.text.tokens import locate

Fields = dict[str, str]

_COLUMNS = {
    "id": ["id", "instance", "instanceid"],
    "word": ["word", "lemma", "lexeme", "lexelt", "headword", "targetword"],
    "sense": ["sense", "senses", "senseid", "label", "meaning"],
    "text": ["text", "sentence", "context", "example"],
    "form": ["form", "head", "target", "keyword", "kwic", "node"],
    "left": ["left", "leftcontext"],
    "right": ["right", "rightcontext"],
    "start": ["start"],
    "end": ["end"],
}
_FIELD_OF = {name: field for field, names in _COLUMNS.items() for name in names}
_NEEDS = "word, sense and text (or left, form and right)"
_ROWS_ABOVE_THE_HEADER = 20
_CLEAR_MARK = re.compile(r"<head>([^<>]+)</head>|\[\[([^][]+)]]", re.I)
_PLAIN_MARK = re.compile(r"\[([^][]+)]|\*\*([^*]+)\*\*|\*([^*]+)\*")


def read_table(document: Document) -> Iterator[Instance]:
    return _instances(document, _table_rows(document))


def read_json_lines(document: Document) -> Iterator[Instance]:
    return _instances(document, _json_rows(document))


def _field_of(name: str) -> str | None:
    return _FIELD_OF.get(re.sub(r"[\W_]", "", name.lower()))


def _is_enough(fields: Iterable[str | None]) -> bool:
    names = set(fields)
    return "word" in names and ("text" in names or names >= {"left", "form", "right"})


def _table_rows(document: Document) -> Iterator[tuple[int, Fields]]:
    rows = read_rows(document.path, document.encoding)
    for _, header in islice(rows, _ROWS_ABOVE_THE_HEADER):
        if _is_enough(columns := list(map(_field_of, header))):
            break
    else:
        raise InputError(document.path, f"no header in it; expected the columns {_NEEDS}")
    for number, cells in rows:
        if any(cells[len(columns) :]):
            cause = (
                "it has more cells than the header; put a text that holds the separator in quotes"
            )
            raise InputError(document.path, cause, number)
        if cells[: len(header)] != header:
            yield number, _first_of_each(zip(columns, cells, strict=False))


def _json_rows(document: Document) -> Iterator[tuple[int, Fields]]:
    for number, line in object_lines(document.path):
        with parsed(document.path, number, line, f"an object with {_NEEDS}") as row:
            if not _is_enough(map(_field_of, row)):
                raise KeyError
            cells = [(_field_of(name), _cell(name, value)) for name, value in row.items()]
        yield number, _first_of_each(cells)


def _cell(name: str, value: object) -> str:
    if value is None or not (field := _field_of(name)):
        return ""
    parts = value if field == "sense" and isinstance(value, list) else [value]
    if not all(isinstance(part, str | int | float) for part in parts):
        raise ValueError(f'"{name}" must be a string')
    return "|".join(map(str, parts))


def _first_of_each(cells: Iterable[tuple[str | None, str]]) -> Fields:
    return {field: cell for field, cell in reversed(list(cells)) if field and cell.strip()}


def _instances(document: Document, rows: Iterable[tuple[int, Fields]]) -> Iterator[Instance]:
    spellings: dict[tuple[str, str], str] = {}
    uses: Counter[str] = Counter()

    def spelt(name: str, of: str = "") -> str:
        """`Shore.` and `shore` are one name, and so are a spreadsheet's `1.0` and `1`."""
        key = re.sub(r"\.0?$", "", unicodedata.normalize("NFKC", tidy(name)).casefold())
        return spellings.setdefault((of, key or name.strip()), tidy(name))

    for number, fields in rows:
        if not (word := spelt(fields.get("word", ""))) or not fields.keys() & {"text", "form"}:
            document.skip("rows with no word or no text", number)
            continue
        uses[word] += 1
        try:
            text, start, end = _marked(fields, word, document.lang or "und")
        except ValueError as error:
            raise InputError(document.path, str(error), number) from error
        if start == end:
            document.skip("rows whose text lacks the word; mark it as [[word]]", number)
            continue
        named = (spelt(sense, word) for sense in fields.get("sense", "").split("|"))
        senses = tuple(dict.fromkeys(filter(None, named)))
        identifier = tidy(fields.get("id", "")) or f"{word}.{uses[word]}"
        yield Instance(identifier, word, text, start, end, senses, (), number)


def _marked(fields: Mapping[str, str], word: str, lang: str) -> tuple[str, int, int]:
    """The text without marks, and where the word starts and ends in it."""
    if "text" not in fields:
        left, form = fields.get("left", ""), fields["form"]
        return f"{left} {form} {fields.get('right', '')}", len(left) + 1, len(left) + 1 + len(form)
    text = fields["text"]
    if fields.keys() >= {"start", "end"}:
        start, end = (_offset(fields[name]) for name in ("start", "end"))
        if not (0 <= start < end <= len(text) and text[start:end].strip()):
            raise ValueError("start and end must be the word's character offsets, from 0")
        return text, start, end
    text = tidy(text)
    form = tidy(fields.get("form", "")) or lemma_and_pos(word)[0]
    found = _find(text, form, lang)
    # Brackets and stars have other uses, as in `[sic]`, so they give way to the word itself.
    plain = (
        m for m in _PLAIN_MARK.finditer(text) if not any(found) or any(_find(m[0], form, lang))
    )
    if mark := _CLEAR_MARK.search(text) or next(plain, None):
        before, head = text[: mark.start()], "".join(mark.groups("")).strip()
        return before + head + text[mark.end() :], len(before), len(before) + len(head)
    return text, *found


def _offset(cell: str) -> int:
    return int(digits[1]) if (digits := re.fullmatch(r"\s*(\d{1,9})([.,]0+)?\s*", cell)) else -1


def _find(text: str, word: str, lang: str) -> tuple[int, int]:
    """The first token that is the word, or else a form of it, or else starts as it does."""
    key, located = match_key(word, lang), locate(text, lang)
    keys = [match_key(token, lang) for token, _, _ in located]
    if key in keys:
        return located[keys.index(key)][1:]
    if lemmatise := morphology.lemmatiser(lang):
        for (token, start, end), own in zip(located, keys, strict=True):
            if match_key(lemmatise(token) or lemmatise(own) or "", lang) == key:
                return start, end
    for (_, start, end), own in zip(located, keys, strict=True):
        if len(commonprefix([own, key])) >= max(len(key) - 2, 3):  # noqa: RUF071
            return start, end
    # A phrase, or a word of a script without spaces.
    in_parts = len(locate(word, lang)) > 1 or lang.startswith(("zh", "ja"))
    within = re.search(re.escape(word.replace("_", " ")), text, re.I) if in_parts else None
    return within.span() if within else (0, 0)
