"""The XML of Raganato et al.'s (2017) evaluation framework: `corpus/text/sentence/instance`."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from wngraph.errors import InputError
from wngraph.readers.xml_elements import elements, line_of
from wngraph.tagging.sentences import MOST_TOKENS, Mention, Sentence
from wngraph.text.spelling import match_key

_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "AUX": "v", "ADJ": "a", "ADV": "r"}


def read_texts(path: Path, lang: str) -> list[list[Sentence]]:
    """A mention's `place` is its instance id."""
    texts, ids = [], set()
    for text in elements(path, "text"):
        for instance in text.iter("instance"):
            identifier = instance.get("id", "")
            if identifier.split() != [identifier] or not instance.get("lemma"):
                cause = "an <instance> needs a lemma, and an id without spaces"
                raise InputError(path, cause, line_of(instance))
            if identifier in ids:
                raise InputError(path, f"the id {identifier} is given twice", line_of(instance))
            ids.add(identifier)
        texts.append(
            [part for each in text.findall(".//sentence") or [text] for part in _parts(each, lang)]
        )
    if not ids:
        raise InputError(path, "no <instance> in it; expected corpus/text/sentence/instance")
    return texts


def _parts(sentence: Element, lang: str) -> Iterator[Sentence]:
    words = [word for word in sentence.iter() if word.tag in ("wf", "instance")]
    for start in range(0, len(words), MOST_TOKENS):
        part = Sentence([], [])
        for at, word in enumerate(words[start : start + MOST_TOKENS]):
            lemma, pos = word.get("lemma", ""), _POS.get(word.get("pos", "").upper())
            part.tokens.append(((word.text or "").strip() or lemma).replace("_", " "))
            if word.tag == "instance":
                part.mentions.append(
                    Mention(at, at + 1, (match_key(lemma, lang),), pos, word.get("id"))
                )
        yield part
