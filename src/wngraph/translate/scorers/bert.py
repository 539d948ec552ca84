"""The forward pass of a BERT or RoBERTa masked language model, over its safetensors file.

The transformers library cannot be installed beside tokenizers 1.0, which the sentence encoder
needs, and one pass at one position is a few matrix products.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import erf, softmax

from wngraph.encoder.model import Vectors
from wngraph.errors import InputError

_ROBERTAS = ("roberta", "xlm-roberta", "camembert")
# BERT's names for its weights, and older checkpoints', as RoBERTa has them.
_RENAMED = {
    "roberta.": "",
    "bert.": "",
    "cls.predictions.transform.LayerNorm": "lm_head.layer_norm",
    "cls.predictions.transform": "lm_head",
    "cls.predictions": "lm_head",
    ".gamma": ".weight",
    ".beta": ".bias",
}
_TYPES = {"F32": "<f4", "F16": "<f2"}


class Bert:
    def __init__(self, config_file: Path, weights_file: Path) -> None:
        try:
            config = json.loads(config_file.read_bytes())
            kind, activation = config["model_type"], config["hidden_act"]
            self._heads, self._layers = config["num_attention_heads"], config["num_hidden_layers"]
            self._epsilon = config.get("layer_norm_eps", 1e-12)
            self._first_position = config["pad_token_id"] + 1 if kind in _ROBERTAS else 0
            if kind not in ("bert", *_ROBERTAS) or activation != "gelu":
                raise ValueError(kind)
        except (ValueError, LookupError, TypeError) as error:
            cause = "not the settings of a BERT, RoBERTa, XLM-RoBERTa or CamemBERT model"
            raise InputError(config_file, cause) from error
        try:
            self._weights = _read_weights(weights_file)
            self.embeddings = self._weights["embeddings.word_embeddings.weight"]
            self.bias = self._weights["lm_head.bias"]
            self.predict([[0]], [0])
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            cause = "not a whole masked language model in 32- or 16-bit floats"
            raise InputError(weights_file, cause) from error

    def predict(self, texts: Sequence[Sequence[int]], places: Sequence[int]) -> Vectors:
        """For one place in each text, the vector whose product with an embedding is its logit."""
        sizes = [len(text) for text in texts]
        starts = np.cumsum([0, *sizes[:-1]])
        positions = np.concatenate([np.arange(size) for size in sizes]) + self._first_position
        # The texts lie end to end, so no work goes on padding.
        states = self.embeddings[np.concatenate(texts)].astype(np.float32)
        states += self._weights["embeddings.position_embeddings.weight"][positions]
        states += self._weights["embeddings.token_type_embeddings.weight"][0]
        states = self._norm(states, "embeddings.LayerNorm")
        for number in range(self._layers):
            states = self._layer(states, f"encoder.layer.{number}", starts)
        masked = _gelu(self._dense(states[starts + places], "lm_head.dense"))
        return self._norm(masked, "lm_head.layer_norm")

    def _layer(self, states: Vectors, name: str, starts: NDArray[np.int64]) -> Vectors:
        queries, keys, values = (
            np.split(self._dense(states, f"{name}.attention.self.{part}"), starts[1:])
            for part in ("query", "key", "value")
        )
        mixed = np.concatenate(list(map(self._attend, queries, keys, values, strict=True)))
        states = states + self._dense(mixed, f"{name}.attention.output.dense")
        states = self._norm(states, f"{name}.attention.output.LayerNorm")
        inner = _gelu(self._dense(states, f"{name}.intermediate.dense"))
        states = states + self._dense(inner, f"{name}.output.dense")
        return self._norm(states, f"{name}.output.LayerNorm")

    def _attend(self, *parts: Vectors) -> Vectors:
        query, key, value = (p.reshape(len(p), self._heads, -1).swapaxes(0, 1) for p in parts)
        attention = softmax(query @ key.swapaxes(1, 2) / query.shape[-1] ** 0.5, axis=-1)
        return np.asarray(attention @ value).swapaxes(0, 1).reshape(parts[0].shape)

    def _dense(self, states: Vectors, name: str) -> Vectors:
        return states @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _norm(self, states: Vectors, name: str) -> Vectors:
        centred = states - states.mean(-1, keepdims=True)
        centred /= np.sqrt(centred.var(-1, keepdims=True) + self._epsilon)
        return np.asarray(centred * self._weights[f"{name}.weight"] + self._weights[f"{name}.bias"])


def _gelu(states: Vectors) -> Vectors:
    return np.asarray(states * 0.5 * (1 + erf(states * 0.5**0.5)), np.float32)


def _read_weights(path: Path) -> dict[str, Vectors]:
    """Mapped, not read: most of a multilingual model is embeddings that are never used."""
    data = np.asarray(np.memmap(path, np.uint8, "r"))
    size = int.from_bytes(data[:8].tobytes(), "little")
    weights = {}
    for name, entry in json.loads(data[8 : 8 + min(size, 10_000_000)].tobytes()).items():
        if entry.get("dtype") in _TYPES:
            start, end = (8 + size + offset for offset in entry["data_offsets"])
            for old, new in _RENAMED.items():
                name = name.replace(old, new)
            weights[name] = data[start:end].view(_TYPES[entry["dtype"]]).reshape(entry["shape"])
    return weights
