"""A model file: a zip archive of JSON and NumPy arrays, with a classifier for each word."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import orjson

from wngraph import files
from wngraph.classifier.arrays import Floats
from wngraph.classifier.contexts import KeywordContext
from wngraph.classifier.features.encoded import encode
from wngraph.classifier.features.table import FeatureTable
from wngraph.classifier.fold import scaled
from wngraph.classifier.learners import PREDICTORS
from wngraph.classifier.learners.predictors import Predictor
from wngraph.classifier.method import ClassifierMethod
from wngraph.encoder.model import default_encoder
from wngraph.errors import InputError, WngraphError
from wngraph.readers.instances import lemma_and_pos
from wngraph.text.spelling import match_key

# Raise it when a change to the layout or to a generator would make older files mean another thing.
VERSION = 1

_FORMAT = "wngraph classifier"
_LARGEST_MEMBER = 500_000_000
_WORDS_IN_MEMORY = 500
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    AttributeError,
    EOFError,
    LookupError,
    MemoryError,
    OSError,
    RuntimeError,
    TypeError,
    ValueError,
)


@dataclass(frozen=True)
class WordClassifier:
    word: str
    senses: list[str]
    examples: int
    method: ClassifierMethod
    features: dict[str, int]
    scales: Floats
    predictor: Predictor

    def shares(self, contexts: Sequence[KeywordContext]) -> Floats:
        values = FeatureTable.of(self.method.generators, contexts).aligned(self.features)
        return self.predictor.shares(scaled(values, self.scales))


@dataclass(frozen=True)
class WordSummary:
    """What is known of a word without reading its classifier."""

    number: int
    senses: list[str]
    examples: int
    uses_encoder: bool


def write_model(path: Path, lang: str, has_tags: bool, words: Iterable[WordClassifier]) -> None:
    entries: dict[str, WordSummary] = {}
    kinds = {kind: name for name, kind in PREDICTORS.items()}
    with files.replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:

        def add(name: str, data: bytes) -> None:
            # A member with no date makes the same model the same bytes.
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)

        for number, each in enumerate(words):
            entries[each.word] = WordSummary(
                number, each.senses, each.examples, each.method.uses_encoder
            )
            about = {"method": each.method.settings, "predictor": kinds[type(each.predictor)]}
            add(f"{number}.json", orjson.dumps(about | {"features": list(each.features)}))
            for name, array in (vars(each.predictor) | {"scales": each.scales}).items():
                np.save(buffer := io.BytesIO(), array, allow_pickle=False)
                add(f"{number}.{name}.npy", buffer.getvalue())
        encoded = any(entry.uses_encoder for entry in entries.values())
        header = {"format": _FORMAT, "version": VERSION, "lang": lang, "has_tags": has_tags}
        encoder = default_encoder().fingerprint if encoded else None
        add("model.json", orjson.dumps(header | {"encoder": encoder, "words": entries}))


class Model:
    """A word's classifier is unpacked when it is first needed."""

    def __init__(self, path: Path | str) -> None:
        self.path = Path(path)
        with self._faults():
            self._archive = zipfile.ZipFile(self.path)
            header = orjson.loads(self._member("model.json"))
            if (header["format"], header["version"]) != (_FORMAT, VERSION):
                cause = f"it is a model of version {header['version']}, and this wngraph reads "
                raise InputError(self.path, f"{cause}version {VERSION}; train it again")
            self.lang, self.has_tags = str(header["lang"]), bool(header["has_tags"])
            self.words = {word: WordSummary(**entry) for word, entry in header["words"].items()}
            self._by_lemma: dict[str, dict[str, str]] = {}
            for word, entry in sorted(self.words.items(), key=lambda pair: -pair[1].examples):
                if not entry.senses or not all(isinstance(sense, str) for sense in entry.senses):
                    raise ValueError(word)
                lemma, pos = lemma_and_pos(word)
                self._by_lemma.setdefault(match_key(lemma, self.lang), {}).setdefault(pos, word)
            encoder = header["encoder"]
        if encoder and encoder != default_encoder().fingerprint:
            cause = "it was trained with another encoder; set WNGRAPH_ENCODER as it was then"
            raise InputError(self.path, cause)
        self._classifier = lru_cache(_WORDS_IN_MEMORY)(self._read)

    def word_for(self, lemma: str, pos: str = "") -> str | None:
        """The model's name for a lemma. With no part of speech, the one with most examples."""
        words = self._by_lemma.get(match_key(lemma, self.lang), {})
        return words.get(pos) or (words.get("") if pos else next(iter(words.values()), None))

    def shares(self, uses: Sequence[tuple[str, KeywordContext]]) -> list[Floats]:
        """For each use of one of its words, the share of each of that word's senses."""
        encode(context for word, context in uses if self.words[word].uses_encoder)
        places: dict[str, list[int]] = {}
        for place, (word, _) in enumerate(uses):
            places.setdefault(word, []).append(place)
        found: dict[int, Floats] = {}
        for word, own in places.items():
            rows = self._classifier(word).shares([uses[place][1] for place in own])
            found.update(zip(own, rows, strict=True))
        return [found[place] for place in range(len(uses))]

    def _read(self, word: str) -> WordClassifier:
        entry = self.words[word]

        def array(name: str) -> Any:
            data = io.BytesIO(self._member(f"{entry.number}.{name}.npy"))
            return np.load(data, allow_pickle=False)

        with self._faults():
            about = orjson.loads(self._member(f"{entry.number}.json"))
            kind, scales = PREDICTORS[about["predictor"]], array("scales")
            predictor = kind(*(array(field.name) for field in fields(kind)))
            features = {name: number for number, name in enumerate(about["features"])}
            trial = predictor.shares(np.ones((1, len(features))) * scales)
            if trial.shape != (1, len(entry.senses)) or len(scales) != len(features):
                raise ValueError(word)
            try:
                method = ClassifierMethod.of(about["method"])
            except WngraphError as error:
                raise ValueError(word) from error
        return WordClassifier(
            word, entry.senses, entry.examples, method, features, scales, predictor
        )

    def _member(self, name: str) -> bytes:
        if self._archive.getinfo(name).file_size > _LARGEST_MEMBER:
            raise InputError(self.path, f"{name} in it is over {_LARGEST_MEMBER:,} bytes")
        return self._archive.read(name)

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except _FAULTS as error:
            if getattr(error, "filename", None):  # It cannot be opened at all.
                raise InputError(self.path, getattr(error, "strerror", "")) from error
            cause = "not a whole model; make one with `wngraph classifier train`"
            raise InputError(self.path, cause) from error
