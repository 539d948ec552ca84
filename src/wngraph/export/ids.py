"""Ids that are valid in XML and in IRIs, and that depend on nothing but what they name."""

import hashlib
import re

from wngraph.export.built import BuiltWordnet

# Anything but the letters, marks and digits that both allow.
_UNSAFE = re.compile(
    "[^-0-9A-Za-z \u00c0-\u00d6\u00d8-\u00f6\u00f8-\u037d\u037f-\u167f\u1681-\u1fff"
    "\u2c00-\u2fef\u3005-\ud7ff\uf900-\ufdcf\U00010000-\U0001fffd\U00020000-\U0002fffd]"
)


def _spelt(word: str) -> str:
    """`a b` as `a_b`, and `a_b` as `a.5f.b`. No two words come out alike."""
    return _UNSAFE.sub(lambda unsafe: f".{ord(unsafe[0]):x}.", word).replace(" ", "_")


class Ids:
    def __init__(self, lexicon: str) -> None:
        self.lexicon = lexicon

    def synset(self, synset: str) -> str:
        return f"{self.lexicon}-{synset}"

    def word(self, word: str, pos: str) -> str:
        return f"{self.lexicon}-w-{_spelt(word)}-{pos}"

    def sense(self, word: str, synset: str) -> str:
        return f"{self.lexicon}-s-{_spelt(word)}-{synset}"


def version_of(wordnet: BuiltWordnet) -> str:
    """Unless the owner gave one, it changes with the contents, so that `wn` takes each anew."""
    return wordnet.publication.version or f"1.0+{digest_of(wordnet)}"


def digest_of(wordnet: BuiltWordnet) -> str:
    senses = "\n".join(f"{e.synset} {e.word} {e.confidence}" for e in wordnet.entries)
    notes = [(note.synset, note.definition, note.example) for note in wordnet.notes]
    own = "".join(map(str, wordnet.own_synsets.values()))
    counts = len(wordnet.matches), len(wordnet.hypernyms)
    contents = f"{senses}{notes}{counts}{own}{wordnet.publication}{wordnet.description}"
    return hashlib.sha256(contents.encode()).hexdigest()[:8]
