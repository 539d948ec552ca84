"""The lemmas of an article's title, links and categories."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from wngraph.lexicon.lexicon import Lexicon
from wngraph.lexicon.vocabulary import vocabulary_of
from wngraph.store import pages
from wngraph.text.analyser import Analyser
from wngraph.text.spelling import match_key, split_title


@dataclass
class OutlineWords:
    name: str = ""
    """The title without its explanation in brackets."""
    name_key: str = ""
    name_words: list[str] = field(default_factory=list)
    explanation_words: list[str] = field(default_factory=list)
    linked_words: list[str] = field(default_factory=list)
    """Those of its links and categories."""


class OutlineReader:
    def __init__(self, lexicon: Lexicon, lang: str) -> None:
        self._lexicon, self._lang = lexicon, lang
        self._analyser = Analyser(vocabulary_of(lexicon, lang))

    def read(self, ids: Sequence[str]) -> dict[str, OutlineWords]:
        """By page. A page without a title in the language has an empty outline."""
        found: dict[str, OutlineWords] = defaultdict(OutlineWords)
        rows = pages.read_outlines(self._lexicon.db, ids, self._lexicon.page_sources, self._lang)
        for page, title, linked in rows:
            name, explanation = split_title(title)
            bags = (
                list(self._analyser.bag(text)) for text in (name, explanation, "; ".join(linked))
            )
            found[page] = OutlineWords(name, match_key(name, self._lang), *bags)
        return found
