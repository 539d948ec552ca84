"""The Open Multilingual Wordnet tab format, which NLTK's `custom_lemmas` reads."""

from collections.abc import Iterable
from typing import TextIO

from wngraph.store.links import Entry
from wngraph.store.sources import Source
from wngraph.text.languages import three_letter_code


def write(stream: TextIO, lang: str, entries: Iterable[Entry], sources: list[Source]) -> None:
    code = three_letter_code(lang)
    stream.write(f"# Wordnet for {lang}, built by wngraph\t{code}\t-\tas its sources allow\n")
    for source in sources:
        stream.write(f"# Source {source.name}: {source.licence or 'no licence stated'}\n")
    for entry in entries:
        stream.write(f"{entry.synset}\t{code}:lemma\t{entry.word}\n")
