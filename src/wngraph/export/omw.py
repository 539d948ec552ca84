"""The Open Multilingual Wordnet tab format, which NLTK's `custom_lemmas` reads."""

from collections import Counter
from typing import TextIO

from wngraph.export.built import NO_LICENCE, BuiltWordnet
from wngraph.text.languages import three_letter_code


def write(stream: TextIO, wordnet: BuiltWordnet) -> None:
    code = three_letter_code(wordnet.tag)
    own = wordnet.publication
    stream.write(f"# {wordnet.title}\t{code}\t-\t{own.licence or 'as its sources allow'}\n")
    stream.write(f"# {wordnet.description}\n")
    for name, value in {"Id": own.id, "Version": own.version, "Email": own.email}.items():
        stream.write(f"# {name}: {value}\n" if value else "")
    for source in wordnet.sources:
        stream.write(f"# Source {source.name}: {source.licence or NO_LICENCE}\n")
    for entry in wordnet.entries:
        stream.write(f"{entry.synset}\t{code}:lemma\t{entry.word}\n")
    numbers: Counter[tuple[str, str]] = Counter()
    with_words = {entry.synset for entry in wordnet.entries}
    for note in wordnet.notes:
        for kind, text in (("def", note.definition), ("exe", note.example)):
            if text and note.synset in with_words:
                number, line = numbers[note.synset, kind], " ".join(text.split())
                stream.write(f"{note.synset}\t{code}:{kind}\t{number}\t{line}\n")
                numbers[note.synset, kind] += 1
