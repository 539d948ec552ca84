"""FreeDict dictionaries in dictd format: `NAME.dict.dz` beside `NAME.index`."""

import re
from collections.abc import Iterator
from pathlib import Path

from wngraph.errors import InputError, LanguageError
from wngraph.readers.dictd_entries import senses_of
from wngraph.readers.entries import split_words, without_notes
from wngraph.readers.lines import LONGEST_LINE, find_file, open_bytes, plain_name, read_lines
from wngraph.readers.records import UNKNOWN_POS, Document, TranslationSet
from wngraph.text.languages import ENGLISH, language_tag
from wngraph.text.spelling import tidy, written_form

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_FREEDICT_CODES = {"rom": "ro"}
_SENTENCE_END = re.compile(r"\.(?:\s|$)|:")
_JOINER = re.compile(r"(?<=\S)~(?=\S)")
_MOST_WORDS_IN_A_LEMMA = 6


def files_of(path: Path) -> list[Path]:
    """The dictionary and its index."""
    name = Path(plain_name(path)).stem + ".index"
    index = find_file(path.parent, name)
    if index is None:
        raise InputError(path, f"its index, {name}, is not beside it")
    return [path, index]


def read(document: Document) -> Iterator[TranslationSet]:
    head_lang, lang = _languages(document)
    for number, about_the_file, entry in _entries(document.path):
        if about_the_file:
            _read_information(document, about_the_file, entry)
            continue
        for sense in senses_of(entry):
            heads = [head for each in sense.heads if (head := written_form(each, head_lang))]
            words, pos = _words(sense.translations, lang, sense.pos)
            if not (heads and words):
                document.skip(sense.left_out, number)
            gloss = tidy("; ".join(sense.definitions)) or None
            for head in heads if words else ():
                yield TranslationSet(head, head_lang, pos, gloss, words, lang, number)


def _words(translations: str, lang: str, pos: str) -> tuple[list[str], str]:
    """The words, and their part of speech: English `to walk` is the verb `walk`."""
    listed = _SENTENCE_END.split(without_notes(translations), maxsplit=1)[0]
    words = split_words(_JOINER.sub(" ", listed) if "~" in listed else listed, lang)
    if lang == ENGLISH and words and words[0].startswith("to ") and pos in ("v", UNKNOWN_POS):
        words, pos = list(dict.fromkeys(word.removeprefix("to ") for word in words)), "v"
    return [word for word in words if word.count(" ") < _MOST_WORDS_IN_A_LEMMA], pos


def _entries(path: Path) -> Iterator[tuple[int, str, str]]:
    """Each entry's first line number, its `00database` name if it has one, and its text."""
    number, position = 1, 0
    spans = sorted(_index(files_of(path)[1]).items())
    with open_bytes(path) as stream:
        for (offset, length), name in spans:
            if offset < position:
                continue
            while position < offset and (gap := stream.read(min(offset - position, LONGEST_LINE))):
                position += len(gap)
            raw = stream.read(length)
            if len(raw) < length:
                raise InputError(path, "the file is truncated: its index lists more", number)
            try:
                yield number, name, raw.decode("utf-8")
            except UnicodeDecodeError as error:
                cause = "this is not UTF-8 text, or the index is another file's"
                raise InputError(path, cause, number) from error
            number, position = number + raw.count(b"\n"), offset + length
        if stream.read(LONGEST_LINE).strip():
            raise InputError(path, "its index is truncated: it ends before the file does", number)


def _index(path: Path) -> dict[tuple[int, int], str]:
    spans = {}
    for number, line in read_lines(path):
        if not line.strip():
            continue
        try:
            headword, offset, length = line.split("\t")[:3]
            span = _number(offset), _number(length)
        except ValueError as error:
            raise InputError(path, "expected a headword, an offset and a length", number) from error
        if span[1] > LONGEST_LINE:
            raise InputError(path, f"the entry is over {LONGEST_LINE:,} bytes long", number)
        name = headword.replace("-", "")
        spans[span] = name if name.startswith("00database") else ""
    return spans


def _number(digits: str) -> int:
    if not 0 < len(digits) <= 6:
        raise ValueError(digits)
    return sum(_DIGITS.index(digit) << 6 * place for place, digit in enumerate(reversed(digits)))


def _read_information(document: Document, name: str, entry: str) -> None:
    text = tidy(re.sub(r"^00-?database\S*", "", entry))
    if name == "00databaseshort":
        document.title = text
    elif name == "00databaseurl" and text.startswith("http"):
        document.url = text
    elif name == "00databaseinfo":
        stated = re.search(r"Availability:\s+(.+?)(?:\n\n\S|\Z)", entry, re.DOTALL)
        document.licence = tidy(stated[1])[:300] if stated else None


def _languages(document: Document) -> tuple[str, str]:
    if document.lang and "," in document.lang:
        head_lang, lang = document.lang.split(",")
        return head_lang, lang
    if pair := pair_languages(Path(plain_name(document.path)).stem):
        return pair
    advice = "its name does not give two languages; give them in order, as in --lang en,tr"
    raise InputError(document.path, advice)


def pair_languages(name: str) -> tuple[str, str] | None:
    """Those of a name that ends as `eng-swh` does."""
    codes = name.lower().split("-")[-2:]
    try:
        head_lang, lang = (_FREEDICT_CODES.get(code) or language_tag(code) for code in codes)
    except LanguageError, ValueError:
        return None
    return head_lang, lang
