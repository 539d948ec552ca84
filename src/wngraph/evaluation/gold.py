"""Reading what is scored, and what it is scored against."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

import orjson

from wngraph.errors import InputError
from wngraph.evaluation.lexical_sample import encoding_of, first_lines, pos_of
from wngraph.evaluation.measures import Pair
from wngraph.readers.formats import format_of
from wngraph.readers.lines import plain_name, read_lines
from wngraph.readers.records import Document, Sense
from wngraph.readers.senseval import read_key
from wngraph.readers.synset_ids import parse_synset_id
from wngraph.text.spelling import match_key

SynsetNamed = Callable[[str], str | None]

_JUDGEMENT = re.compile(r'"?([01])"?[\s,;]+"?([^\s,;"]+\.[nvasr]\.\d+|\d{8}-[nvasr])\b')
_JUDGED_WORD = re.compile(r'"?\d+:"?[\s,;]+"?([^\t]*?)"?[\s,;]*$')
_POS_HEADING = re.compile(r'"?#"?[\s,;]+"?([nvar])"?[\s,;]*$')
_SENSE_KEY = re.compile(r"%[1-5]:\d\d:\d\d:")
_LONGEST_JSON = 256_000_000


def comparable(word: str) -> str:
    """One rule for all languages, since a gold file need not name its own."""
    return match_key(match_key(word, "ru"), "ro")


def kind_of(gold: Path, encoding: str | None = None) -> str:
    """`judged`, `keys`, `senseval` or `wordnet`."""
    if gold.is_dir() or _is_json(gold):
        return "wordnet"
    encoding = encoding_of(gold, encoding)
    if lines := first_lines(gold, encoding):
        # All-words keys may have three fields too, the first a text's id or an instance's.
        all_words = any(_SENSE_KEY.search(line.id) for line in lines) or all(
            not pos_of(line.word) and any(map(_SENSE_KEY.search, line.senses)) for line in lines
        )
        return "keys" if all_words else "senseval"
    sample = [line for _, line in islice(read_lines(gold, encoding=encoding), 50)]
    if any(map(_JUDGEMENT.match, sample)):
        return "judged"
    return "keys" if any(map(_SENSE_KEY.search, sample)) else "wordnet"


@dataclass
class WordnetFile:
    pairs: set[Pair] = field(default_factory=set)
    languages: set[str] = field(default_factory=set)
    skipped: dict[str, int] = field(default_factory=dict)


def read_wordnet(
    path: Path, lang: str | None, synset_named: SynsetNamed, encoding: str | None = None
) -> WordnetFile:
    """A file in any wordnet format, or JSON that gives each word a list of synsets."""
    found, encoding = WordnetFile(), encoding_of(path, encoding)
    if _is_json(path):
        for word, name in _json_pairs(path, encoding):
            if synset := parse_synset_id(name) or synset_named(name):
                found.pairs.add((comparable(word), synset))
            else:
                found.skipped["unknown synsets"] = found.skipped.get("unknown synsets", 0) + 1
    else:
        document = Document(path, lang, encoding=encoding)
        for record in format_of(path, "wordnet").read(document):
            if isinstance(record, Sense):
                found.pairs.add((comparable(record.word), record.synset))
                found.languages.add(record.lang)
        found.skipped = {reason: skipped.count for reason, skipped in document.skipped.items()}
    if not found.pairs:
        raise InputError(path, "it links no word to a synset")
    return found


def _is_json(path: Path) -> bool:
    return plain_name(path).lower().endswith(".json")


def _json_pairs(path: Path, encoding: str | None) -> Iterator[tuple[str, str]]:
    try:
        words = orjson.loads(
            "\n".join(line for _, line in read_lines(path, _LONGEST_JSON, encoding))
        )
    except orjson.JSONDecodeError as error:
        raise InputError(path, f"not whole JSON ({error.msg})", error.lineno) from error
    for word, names in words.items() if isinstance(words, dict) else [("", None)]:
        if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
            raise InputError(path, 'expected an object such as {"perro": ["dog.n.01"]}')
        yield from ((word, name) for name in names)


def read_judged(
    path: Path, synset_named: SynsetNamed, encoding: str | None = None
) -> dict[tuple[str, str], dict[str, bool]]:
    """Khodak et al.'s (2017) test sets: by part of speech and word, which synsets are right."""
    judged: dict[tuple[str, str], dict[str, bool]] = {}
    pos, word = None, None
    for number, line in read_lines(path, encoding=encoding_of(path, encoding)):
        if heading := _POS_HEADING.match(line):
            pos = heading[1]
        elif named := _JUDGED_WORD.match(line):
            word = comparable(named[1])
        elif word and (judgement := _JUDGEMENT.match(line)):
            synset = parse_synset_id(judgement[2]) or synset_named(judgement[2])
            if synset is None:
                raise InputError(path, f"the English WordNet has no {judgement[2]}", number)
            judged.setdefault((pos or synset[-1], word), {})[synset] = judgement[1] == "1"
        elif line.strip("\t,; ") and (word or _JUDGEMENT.match(line)):
            raise InputError(path, "expected `N: word`, or 0 or 1 and a synset under one", number)
    return judged


def has_only_sense_keys(path: Path, encoding: str | None) -> bool:
    lines = read_key(path, encoding_of(path, encoding))
    return all(any(map(_SENSE_KEY.search, line.senses)) for line in lines)


def read_keys(path: Path, encoding: str | None) -> dict[str, set[str]]:
    """Lines of an instance id, which may have two parts, and its sense keys."""
    answers: dict[str, set[str]] = {}
    for number, line in read_lines(path, encoding=encoding_of(path, encoding)):
        if fields := line.split():
            keys = {field.lower() for field in fields[1:] if _SENSE_KEY.search(field)}
            instance = " ".join(field for field in fields[:2] if not _SENSE_KEY.search(field))
            if not keys or not instance:
                cause = "expected an instance id and a sense key such as dog%1:05:00::"
                raise InputError(path, cause, number)
            answers.setdefault(instance, set()).update(keys)
    return answers
