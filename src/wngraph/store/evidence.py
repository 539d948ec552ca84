"""The kinds of evidence that a link can store, as a reader who does not program is told them."""

from collections.abc import Collection

REVIEWED = "review"

RAISED, LOWERED = "raised by decisions", "lowered by decisions"

IN_PLAIN_WORDS = {
    "senses": "a dictionary's entry for the word means this",
    "new concept": "a dictionary's entry describes something that English has no synset for",
    "tables": "a dictionary translates one of its English words so, in a like sense",
    "votes": "wordnets of other languages have the word's translations here",
    "pivots": "dictionaries of other languages tie the word's translations to it",
    "titles": "the word is the title of a Wikipedia article that may be about it",
    "pages": "the word is used in the same Wikipedia articles as this meaning",
    "cognates": "a word for it in another language is spelt alike",
    "derivation": "a word of the same family has this meaning, or one derived from it",
    "synonyms": "words with the same translations have this meaning",
    "definitions": "the word's definition in its own language names it",
    "colexification": "other languages use one word for this and another of the word's meanings",
    "neighbours": "it is close to the word's other meanings",
    RAISED: "reviewers accepted links like it, which raised its confidence",
    LOWERED: "reviewers rejected links like it, which lowered its confidence",
    "wordnet": "an earlier wordnet of the language has this link",
    REVIEWED: "a reviewer accepted it",
}

# From the most direct down.
_GROUNDS = {
    "wordnet": "an earlier wordnet",
    "senses": "an entry",
    "new concept": "an entry",
    "tables": "a table",
    "titles": "a title",
    "votes": "other languages",
    "pivots": "other languages",
    "cognates": "a cognate",
}


def rests_on(evidence: Collection[str]) -> str:
    """The most direct ground that a link has."""
    return next((ground for kind, ground in _GROUNDS.items() if kind in evidence), "related words")
