"""What `-o` may replace unasked: an earlier output of the same kind, from any release."""

import hashlib
import re
import zipfile
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from wngraph import files, folders
from wngraph.errors import InputError

_START_BYTES = 8192


class OutputKind(NamedTuple):
    name: str
    recognises: Callable[[Path], bool]


def check_output(
    path: Path,
    kind: OutputKind,
    force: bool,
    inputs: Iterable[Path | str | None] = (),
    option: str = "--force",
) -> None:
    """Fail now, rather than after long work. Not even `force` replaces one of the `inputs`."""
    files.check_writable(path)
    protect_inputs(path, inputs)
    if not force and path.exists() and path.stat().st_size and not kind.recognises(path):
        raise InputError(path, f"it exists and {kind.name}; name another file, or give {option}")


def protect_inputs(path: Path, inputs: Iterable[Path | str | None]) -> None:
    if path.resolve() in {Path(each).resolve() for each in inputs if each}:
        raise InputError(path, "this file is one of the inputs or sources; write to another")


def remember(path: Path) -> None:
    """For an output that looks like people's work, as a key file looks like a gold one."""
    receipt = _receipt(path)
    receipt.parent.mkdir(parents=True, exist_ok=True)
    receipt.write_bytes(_digest(path))


def _is_remembered(path: Path) -> bool:
    return _receipt(path).is_file() and _receipt(path).read_bytes() == _digest(path)


def _receipt(path: Path) -> Path:
    return folders.cache() / "written" / hashlib.sha256(bytes(path.resolve())).hexdigest()


def _digest(path: Path) -> bytes:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").digest()


def _starting(*patterns: str) -> Callable[[Path], bool]:
    def recognises(path: Path) -> bool:
        with path.open("rb") as stream:
            start = stream.read(_START_BYTES).decode("utf-8-sig", "replace")
        return any(re.match(pattern, start, re.DOTALL) for pattern in patterns)

    return recognises


def _is_model(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive, archive.open("model.json") as header:
            return b'"wngraph classifier"' in header.read(_START_BYTES)
    except zipfile.BadZipFile, KeyError:
        return False


_TITLE = r"Wordnet for \S+, built by wngraph"

# A table with a column of the user's own is theirs, so a header must match to its end.
EXPORT = OutputKind(
    "is no export of wngraph's",
    _starting(
        rf"# {_TITLE}\t",
        rf"# [^\n]*\n# {_TITLE}\.",
        rf'(<|@prefix ).*[">]{_TITLE}["<.]',
        r'\{"synset":"[^"]+","ili":[^,]+,"lang":"[^"]+","word":',
        "synset,ili,lang,word,pos,confidence,synset_name,gloss,evidence,definition,example"
        r"(,hypernym(,dictionary_(source|line|id|homonym|number|gloss))+"
        r"(,lexicon,version,licence)?)?\r?\n",
    ),
)
REPORT = OutputKind(
    "is no report of wngraph's",
    _starting('<!doctype html>.*(>Built by wngraph as|"generator" content="wngraph report")'),
)
LINKS = OutputKind(
    "is no table of links that wngraph wrote",
    _starting(
        r"synset(.)ili\1wikidata\1wikipedia\1dbpedia\1confidence\n",
        r'#curie_map:\n.*/unspecified\n#mapping_set_id: "[^"]*links"\nsubject_id\t',
    ),
)
PAGES = OutputKind("is no corpus that wngraph fetched", _starting(r'\{"id":"[^"]+","articles":\{"'))
TAGS = OutputKind(
    "is no text that wngraph tagged",
    _starting(r"token +span +lemma +synset +score +gloss\n", r'\{"token": ".*?", "span": \['),
)
TAGGED_INSTANCES = OutputKind(
    "is no corpus that wngraph tagged",
    _starting(r'\{"id":"[^\n]*","word":"[^\n]*","form":"[^\n]*,"score":[^\n]*,"synset":'),
)
KEY = OutputKind("may be labelled by people", _is_remembered)
MODEL = OutputKind("is no classifier model", _is_model)
EXPERIMENT = OutputKind("is no experiment's report", _starting(r'\{\s*"protocol": \{\s*"folds":'))
SHEET = OutputKind("may hold decisions", lambda _: False)
BACKUP = OutputKind("may be the only copy of something", lambda _: False)
