"""The wordnet as the page's script takes it: short lists that name each other by number."""

import base64
import gzip
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

import orjson

from wngraph.export.built import BuiltSynset, BuiltWordnet
from wngraph.export.report.trust import Level, level_of, measured_at
from wngraph.store.account import FURTHER_MEANING, AccountedSense
from wngraph.store.evidence import IN_PLAIN_WORDS
from wngraph.store.lexical import SynsetRow

# Some static hosts take no file over 25 MB.
_MOST_PLAIN_BYTES = 10_000_000
_GZIP_LEVEL = 4
_BROADER = ("hypernym", "instance_hypernym")
# The entry itself is quoted in their place.
_OF_ENTRIES = ("senses", "new concept")


class _Numbering[T: Hashable](dict[T, int]):
    def __missing__(self, key: T) -> int:
        return self.setdefault(key, len(self))


def contents(
    wordnet: BuiltWordnet,
    english: Mapping[str, Mapping[str, int]],
    via: Mapping[tuple[str, str], list[str]],
    missing: Sequence[SynsetRow],
) -> str:
    """JSON or, if that is large, its gzip in Base64. Either is safe inside a script element."""
    synsets = list(wordnet.synsets())
    number = {synset.id: place for place, synset in enumerate(synsets)}
    phrases = _Numbering[str]()
    bases = _Numbering[tuple[Level, tuple[str, ...]]]()
    senses = [
        [
            *(sense.label, sense.gloss),
            *(phrases[sense.outcome.value], phrases[sense.reason], phrases[sense.source]),
            *(sense.line, [number[synset] for synset in sense.synsets if synset in number]),
        ]
        for sense in wordnet.dictionary_senses
    ]
    behind, links = _senses_behind(wordnet.dictionary_senses), []
    for entry in wordnet.entries:
        entries = behind.get(entry[:2], [])
        kinds = tuple(kind for kind in entry.evidence if not (entries and kind in _OF_ENTRIES))
        link = [entry.word, number[entry.synset], int(entry.score * 100 + 1e-6) / 100]
        link += [
            bases[level_of(entry, wordnet.disputed), kinds],
            [] if entries else via.get(entry[:2], []),
        ]
        links.append(_trimmed([*link, entries, wordnet.example(entry)], 4))
    whole = {
        "lang": wordnet.tag,
        "synsets": [_synset(wordnet, each, english.get(each.id, {}), number) for each in synsets],
        "senses": senses,
        "links": links,
        "further": FURTHER_MEANING,
        "phrases": list(phrases),
        "bases": [_basis(wordnet, *basis) for basis in bases],
        "missing": [[synset.name, synset.id, synset.gloss] for synset in missing],
    }
    text = orjson.dumps(whole)
    if len(text) > _MOST_PLAIN_BYTES:
        return base64.b64encode(gzip.compress(text, _GZIP_LEVEL, mtime=0)).decode()
    return text.decode().replace("<", "\\u003c")


def _senses_behind(senses: Sequence[AccountedSense]) -> dict[tuple[str, str], list[int]]:
    found = defaultdict(list)
    for place, sense in enumerate(senses):
        for link in product(sense.synsets, set(sense.words)):
            found[link].append(place)
    return found


def _synset(
    wordnet: BuiltWordnet, synset: BuiltSynset, ranks: Mapping[str, int], number: Mapping[str, int]
) -> list[Any]:
    first = synset.name.rsplit(".", 2)[0].replace("_", " ")
    words = sorted(ranks, key=lambda word: (word.lower() != first, word))
    above = [number[target] for name, target in synset.relations if name in _BROADER]
    written = [text for text, lang in synset.definitions if lang == wordnet.tag]
    row = [synset.id, words, [ranks[word] for word in words], synset.gloss, above, synset.ili]
    return _trimmed([*row, [text for text in written if text != synset.gloss]], 5)


def _basis(wordnet: BuiltWordnet, level: Level, kinds: Sequence[str]) -> dict[str, Any]:
    return {
        "trust": level.style,
        "label": level.label,
        "hasScore": bool(level.confidences),
        "reasons": list(_reasons(wordnet, level, kinds)),
    }


def _reasons(wordnet: BuiltWordnet, level: Level, kinds: Sequence[str]) -> Iterator[str]:
    for kind in kinds:
        text = IN_PLAIN_WORDS.get(kind, kind)
        yield f"{text[0].upper()}{text[1:]}."
    if not kinds and wordnet.run.method != "learned":
        yield "Wikipedia's articles use the word where they have this meaning."
    if measured := measured_at(level, wordnet.measured):
        yield measured


def _trimmed(row: list[Any], least: int) -> list[Any]:
    """Without the empty values at its end."""
    while len(row) > least and not row[-1]:
        row.pop()
    return row
