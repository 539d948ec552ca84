"""SemCor, as SGML or XML: one file, a folder of them, or a tar archive."""

import lzma
import re
import tarfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wngraph.errors import InputError
from wngraph.readers.instances import Instance, spaced
from wngraph.readers.lines import open_bytes, plain_name
from wngraph.readers.markup import tags
from wngraph.readers.records import Document
from wngraph.readers.wndb import SENSE_KEY_POS

LARGEST_FILE = 20_000_000

_ADJECTIVE_MARK = re.compile(r"\((?:a|p|ip)\)")
_PENN_POS = {"NN": "n", "VB": "v", "JJ": "a", "RB": "r"}


class TaggedWord(NamedTuple):
    form: str
    attributes: dict[str, str]


def is_archive(path: Path) -> bool:
    return plain_name(path).lower().endswith((".tar", ".tgz"))


def read_texts(path: Path) -> Iterator[tuple[str, list[list[TaggedWord]]]]:
    """The name and sentences of each text."""
    for name, data in _files(path):
        if b"<contextfile" not in data[:2000]:
            continue
        if len(data) > LARGEST_FILE:
            raise InputError(path, f"{name} is over {LARGEST_FILE:,} bytes; split it by text")
        if b"</contextfile>" not in data[-2000:]:
            raise InputError(path, f"{name} has no </contextfile>; is it cut short?")
        sentences: list[list[TaggedWord]] = [[]]
        opened: dict[str, str] = {}
        for before, closes, tag, attributes in tags(data.decode(errors="replace")):
            if not closes:
                opened = attributes
            elif tag in ("wf", "punc") and (form := before.replace("_", " ").strip()):
                sentences[-1].append(TaggedWord(form, opened))
            elif tag == "s":
                sentences.append([])
        yield name, sentences if sentences[-1] else sentences[:-1]


def read_instances(document: Document) -> Iterator[Instance]:
    """Every content word but names, with its sense keys. Its context is the whole text."""
    document.lang = document.lang or "en"
    found = False
    for name, sentences in read_texts(document.path):
        words = [
            (f"{name}.s{number}.t{at}", word)
            for number, sentence in enumerate(sentences)
            for at, word in enumerate(sentence)
        ]
        text, tokens = spaced(
            (form, None if "pn" in named else named.get("lemma"), named.get("pos", form))
            for _, (form, named) in words
        )
        for (identifier, (_, named)), token in zip(words, tokens, strict=True):
            codes = _ADJECTIVE_MARK.sub("", named.get("lexsn", ""))
            pos = SENSE_KEY_POS.get(codes[:1]) or _PENN_POS.get(named.get("pos", "")[:2])
            if token.lemma and pos:
                # Sense number 0 marks a key that a later WordNet dropped.
                known = codes.split(";") if codes and named.get("wnsn") != "0" else []
                senses = tuple(f"{token.lemma}%{code}" for code in known)
                word, found = f"{token.lemma}.{pos}", True
                yield Instance(identifier, word, text, token.start, token.end, senses, tokens)
    if not found:
        raise InputError(
            document.path, "no SemCor <contextfile> or NKJP ann_morphosyntax.xml in it"
        )


def _files(path: Path) -> Iterator[tuple[str, bytes]]:
    if is_archive(path):
        try:
            with tarfile.open(path) as archive:
                for member in archive:
                    if member.isfile() and (content := archive.extractfile(member)):
                        yield Path(member.name).stem, content.read(LARGEST_FILE + 1)
        except (tarfile.TarError, EOFError, lzma.LZMAError, zlib.error) as error:
            raise InputError(path, "not a whole tar archive; download or copy it again") from error
        return
    for file in sorted(filter(Path.is_file, path.rglob("*"))) if path.is_dir() else [path]:
        with open_bytes(file) as stream:
            yield Path(plain_name(file)).stem, stream.read(LARGEST_FILE + 1)
