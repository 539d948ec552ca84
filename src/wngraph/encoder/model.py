"""The sentence encoder, all-MiniLM-L6-v2, through onnxruntime."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wngraph import files, folders
from wngraph.batches import batches
from wngraph.encoder import fixed_ranges
from wngraph.encoder.model_files import hub_file, onnx_session, read_tokenizer
from wngraph.errors import InputError

Vectors = NDArray[np.float32]

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_MODEL_FILES = (
    "onnx/model_quantized.onnx",
    "model_quantized.onnx",
    "onnx/model.onnx",
    "model.onnx",
)
_MOST_PIECES = 254
_MOST_PIECES_A_WORD = 16
_TEXTS_A_JOB = 50
# Enough to read each weight once for many pieces, and few enough for the processor's cache.
_PIECES_A_CALL = 256


def unit(vectors: NDArray[Any]) -> Vectors:
    """Each vector at length 1. One of length 0 stays so."""
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(lengths, 1e-12), np.float32)


class Encoder:
    def __init__(self, model: Path, tokenizer: Path) -> None:
        self._model, self._tokenizer_file = model, tokenizer
        self._pieces = lru_cache(maxsize=200_000)(self._split)

    @cached_property
    def fingerprint(self) -> str:
        with self._model.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()[:12]

    @cached_property
    def sentence_fingerprint(self) -> str:
        """For `sentences`, which runs a model that is made from the file."""
        made = repr([self.fingerprint, fixed_ranges.SAMPLE])
        return hashlib.sha256(made.encode()).hexdigest()[:12]

    @cached_property
    def width(self) -> int:
        return len(self.words([])[0])

    def sentences(self, texts: Sequence[str]) -> Vectors:
        """The unit vector of each text, from its first 254 word pieces, whatever is beside it."""
        ids = [self._ids(self._pieces_of(text)) for text in texts]
        by_length = defaultdict(list)
        for place, each in enumerate(ids):
            by_length[len(each)].append(place)
        calls = [
            call
            for length, places in by_length.items()
            for call in batches(places, _PIECES_A_CALL // length)
        ]
        session, vectors = self._batch_session, np.empty((len(texts), self.width), np.float32)

        def encode(places: Sequence[int]) -> None:
            [states] = session.run([self._output], _inputs([ids[place] for place in places]))
            vectors[places] = unit(states.sum(axis=1))

        list(_on_all_cores(encode, calls))
        return vectors

    def words(self, words: Sequence[str]) -> tuple[Vectors, Vectors]:
        """The sentence's unit vector, and each word's in that sentence (zero past the limit)."""
        pieces = [self._pieces(word) for word in words]
        states = self._session.run([self._output], _inputs([self._ids(pieces)]))[0][0]
        ends = np.minimum(np.cumsum([0, *map(len, pieces)]), _MOST_PIECES)
        totals = states.cumsum(axis=0)
        return unit(totals[-1]), unit(np.diff(totals[ends], axis=0))

    def each[T, R](self, encode: Callable[[T], R], items: Sequence[T]) -> Iterator[R]:
        """`encode` of every item, in order, on all cores."""
        if not items:
            return
        _ = self.width  # Loads the model once, before the threads race to.
        jobs = list(batches(items, _TEXTS_A_JOB))
        for results in _on_all_cores(lambda job: list(map(encode, job)), jobs):
            yield from results

    def _pieces_of(self, text: str) -> list[list[int]]:
        return list(map(self._pieces, text.split(maxsplit=_MOST_PIECES)[:_MOST_PIECES]))

    def _ids(self, pieces: Sequence[list[int]]) -> list[int]:
        first, last = self._marks
        return [first, *[piece for word in pieces for piece in word][:_MOST_PIECES], last]

    def _split(self, word: str) -> list[int]:
        encoded = self._tokenizer.encode(
            word[:200], add_special_tokens=False, encode_special_tokens=True
        )
        return list(encoded.ids[:_MOST_PIECES_A_WORD])

    @cached_property
    def _marks(self) -> list[int]:
        return list(self._tokenizer.encode("").ids)

    @cached_property
    def _tokenizer(self) -> Any:
        return read_tokenizer(self._tokenizer_file)

    @cached_property
    def _output(self) -> str:
        return str(self._session.get_outputs()[0].name)

    @cached_property
    def _session(self) -> Any:
        try:
            return onnx_session(self._model)
        except Exception as error:  # Its errors share no narrower base.
            raise InputError(self._model, "not a whole ONNX model; fetch it again") from error

    @cached_property
    def _batch_session(self) -> Any:
        _ = self._session  # A damaged file is named first.
        calls = (_inputs([self._ids(self._pieces_of(text))]) for text in fixed_ranges.SAMPLE)
        path = folders.cache() / f"encoder-{self.sentence_fingerprint}.onnx"
        with suppress(Exception):  # It is missing or cut short.
            return onnx_session(path)
        made = fixed_ranges.with_fixed_ranges(self._model, calls)
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(PermissionError), files.replacing(path) as draft:
            draft.write_bytes(made)
        return onnx_session(made)


def _inputs(rows: list[list[int]]) -> dict[str, NDArray[np.int64]]:
    ids = np.array(rows, np.int64)
    return {"input_ids": ids, "attention_mask": ids * 0 + 1, "token_type_ids": ids * 0}


def _on_all_cores[T, R](work: Callable[[T], R], jobs: Sequence[T]) -> Iterator[R]:
    pool = ThreadPoolExecutor(os.process_cpu_count())
    try:
        yield from pool.map(work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def default_encoder() -> Encoder:
    """The model in the folder `$WNGRAPH_ENCODER` or, without that, from the Hugging Face Hub."""
    return _encoder(os.environ.get("WNGRAPH_ENCODER") or None)


@cache
def _encoder(named: str | None) -> Encoder:
    if named is None:
        names = (_MODEL_FILES[0], "tokenizer.json")
        return Encoder(*(hub_file(_REPOSITORY, name, "in WNGRAPH_ENCODER") for name in names))
    folder = Path(named).expanduser()
    model = next((folder / name for name in _MODEL_FILES if (folder / name).is_file()), None)
    if model is None or not (folder / "tokenizer.json").is_file():
        cause = f"WNGRAPH_ENCODER must hold tokenizer.json and {_MODEL_FILES[0]} of {_REPOSITORY}"
        raise InputError(folder, cause)
    return Encoder(model, folder / "tokenizer.json")
