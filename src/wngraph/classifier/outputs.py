"""Writing tagged instances: as a Senseval key, JSON Lines, or NKJP sense layers."""

from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import orjson

from wngraph import files, overwriting
from wngraph.readers import nkjp
from wngraph.readers.instances import Instance
from wngraph.readers.senseval import write_key


class TaggedInstance(NamedTuple):
    instance: Instance
    sense: str | None
    """None for a word that the model does not know."""
    score: float
    synset: str | None = None


def _write_key(path: Path, tagged: Iterable[TaggedInstance]) -> None:
    write_key(path, ((t.instance.word, t.instance.id, t.sense) for t in tagged if t.sense))
    overwriting.remember(path)


def _write_json_lines(path: Path, tagged: Iterable[TaggedInstance]) -> None:
    with files.writing_text(path) as stream:
        for instance, sense, score, synset in tagged:
            row = {"id": instance.id, "word": instance.word, "form": instance.head}
            answer = {"sense": sense, "score": round(score, 4), "synset": synset}
            stream.write(orjson.dumps(row | answer).decode() + "\n")


def _write_layers(path: Path, tagged: Iterable[TaggedInstance]) -> None:
    """Into the file `path`, or into a folder for each text under it."""
    for text, own in groupby(tagged, lambda each: each.instance.place[0]):
        layer = path if is_one_layer(path) else path / text / nkjp.SENSES
        layer.parent.mkdir(parents=True, exist_ok=True)
        nkjp.write_senses(layer, ((each.instance, each.sense) for each in own if each.sense))
        overwriting.remember(layer)


def is_one_layer(path: Path) -> bool:
    return path.suffix.lower() == ".xml"


WRITERS: dict[str, Callable[[Path, Iterable[TaggedInstance]], None]] = {
    "key": _write_key,
    "jsonl": _write_json_lines,
    "nkjp": _write_layers,
}
