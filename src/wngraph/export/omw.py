"""The Open Multilingual Wordnet tab format, which NLTK's `custom_lemmas` reads."""

from collections import Counter
from typing import TextIO

from wngraph.export.built import NO_LICENCE, BuiltWordnet
from wngraph.text.languages import three_letter_code


def write(stream: TextIO, wordnet: BuiltWordnet) -> None:
    code = three_letter_code(wordnet.tag)
    stream.write(f"# {wordnet.title}\t{code}\t-\tas its sources allow\n")
    for source in wordnet.sources:
        stream.write(f"# Source {source.name}: {source.licence or NO_LICENCE}\n")
    for entry in wordnet.entries:
        stream.write(f"{entry.synset}\t{code}:lemma\t{entry.word}\n")
    numbers: Counter[tuple[str, str]] = Counter()
    for note in wordnet.notes:
        for kind, text in (("def", note.definition), ("exe", note.example)):
            if text:
                stream.write(
                    f"{note.synset}\t{code}:{kind}\t{numbers[note.synset, kind]}\t{text}\n"
                )
                numbers[note.synset, kind] += 1
