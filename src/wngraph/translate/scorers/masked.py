"""Probabilities from a masked language model: one pass a context, however many synonyms."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from wngraph.batches import batches
from wngraph.encoder.model import Vectors
from wngraph.encoder.model_files import hub_file, read_tokenizer
from wngraph.errors import InputError
from wngraph.translate.contexts import Context, Window, word_separator
from wngraph.translate.scorers.bert import Bert
from wngraph.translate.scorers.scorer import Fits, Logs, Scorer

_CONTEXTS_A_BATCH = 16
# These two were chosen on the training part of SemEval-2007 Task 5.
_PIECES_A_SIDE = 16
_SPLIT_WORD_TRUST = 0.02
_WORD_START = "▁"


class MaskedModel(Scorer):
    window = "sentence"
    decision = "log-lift"

    def __init__(self, name: str, lang: str) -> None:
        """`name` is a folder, or a model on the Hugging Face Hub."""
        config, tokenizer = _file(name, "config.json"), _file(name, "tokenizer.json")
        self._tokenizer = read_tokenizer(tokenizer)
        marks = (self._tokenizer.token_to_id(mark) for mark in ("<mask>", "[MASK]"))
        self._mask: int = next((mark for mark in marks if mark is not None), -1)
        if self._mask < 0:
            raise InputError(tokenizer, "it has no mask token; name a masked language model")
        self._unknown = {self._tokenizer.token_to_id(mark) for mark in ("<unk>", "[UNK]")}
        self._model = Bert(config, _file(name, "model.safetensors"))
        self._separator = word_separator(lang)
        self._pieces = cache(self._split)

    def fits(self, contexts: Sequence[Context], words: Sequence[str], window: Window) -> Fits:
        sides = [context.text(window) for context in contexts]
        states = np.concatenate([self._predict(b) for b in batches(sides, _CONTEXTS_A_BATCH)])
        logs = states @ self._means(self._model.embeddings, words).T + self.alone(words)
        return Fits(logs, np.isfinite(logs) & np.array([[any(each)] for each in sides]))

    def alone(self, words: Sequence[str]) -> Logs:
        """The model's output bias, which follows a piece's frequency."""
        known = [bool(self._pieces(word)) for word in words]
        return np.where(known, self._means(self._model.bias, words), -np.inf)

    def trust(self, words: Sequence[str]) -> NDArray[np.float64]:
        return np.array([1 if len(self._pieces(w)) == 1 else _SPLIT_WORD_TRUST for w in words])

    def _means(self, table: Vectors, words: Sequence[str]) -> Logs:
        """One mask holds one piece, so a longer word stands as the mean of its pieces."""
        rows = [table[self._pieces(word) or [0]].mean(axis=0) for word in words]
        return np.array(rows, np.float64)

    def _predict(self, sides: Sequence[tuple[str, str]]) -> Vectors:
        first, last = self._tokenizer.encode("").ids
        texts, places = [], []
        for before, after in sides:
            left = self._encode(before.strip())[-_PIECES_A_SIDE:]
            right = self._continuing(after)[:_PIECES_A_SIDE]
            texts.append([first, *left, self._mask, *right, last])
            places.append(1 + len(left))
        return self._model.predict(texts, places)

    def _split(self, word: str) -> list[int]:
        pieces = self._continuing(self._separator + word)
        return [] if self._unknown.intersection(pieces) else pieces

    def _continuing(self, text: str) -> list[int]:
        """The pieces of a text that goes on from another, with a space only if it has one."""
        pieces = self._encode(text)
        if pieces and not text[0].isspace():
            first = self._tokenizer.id_to_token(pieces[0])
            if first == _WORD_START:
                return pieces[1:]
            if (joined := self._tokenizer.token_to_id(first.lstrip(_WORD_START))) is not None:
                pieces[0] = joined
        return pieces

    def _encode(self, text: str) -> list[int]:
        return list(
            self._tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids
        )


def _file(model: str, name: str) -> Path:
    if (folder := Path(model).expanduser()).is_dir():
        if not (folder / name).is_file():
            raise InputError(folder, f"a model's folder must hold {name}")
        return folder / name
    return hub_file(model, name, "in place of its name")
