"""A dictionary's habits of glossing, which say what a plain gloss leaves unsaid."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from wngraph.mapping.senses.lookup import Lookup
from wngraph.readers.records import CONTENT_POS, UNKNOWN_POS, DictionarySense
from wngraph.text.glosses import parse_gloss
from wngraph.text.languages import ENGLISH

# A habit is shown by so many glosses, of which this share keep it.
_LEAST_EXAMPLES, _HABITUAL = 10, 0.85
# Word lists and field dictionaries have up to 1.25 terms a headword, and bilingual ones about 2.
_TRANSLATED_TERMS, _LEAST_HEADWORDS = 1.5, 100
_NUMERAL = re.compile(
    r"(?:(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|hundred|thousand"
    r"|(?:twen|thir|four?|for|fif|six|seven|eigh|nine)(?:teen|ty))[ -]?)+",
    re.I,
)
_TAKES_OBJECT = re.compile(r"\b(?:di)?trans|\bv\.?tr?\b", re.I)


@dataclass(frozen=True)
class GlossStyle:
    capitals_count: bool = True
    """Not in a list that writes `Dog` or `DOG`."""
    always_marked: str = ""
    """Parts of speech. Where verbs always have `to`, a bare `fly` is none."""
    translates: bool = False
    """It gives a word's range in several equivalents, and not one label for each word."""

    @classmethod
    def of(cls, senses: Sequence[DictionarySense], lookup: Lookup) -> Self:
        glosses = [gloss for sense in senses for gloss in sense.glosses.values()]
        marked: dict[str, list[bool]] = defaultdict(list)
        for sense in senses:
            gloss = sense.glosses.get(ENGLISH, "") if sense.pos == UNKNOWN_POS else ""
            for part in parse_gloss(gloss, ENGLISH).parts[:1]:
                word = lookup.word(ENGLISH, part.terms[0].text)
                if word is not None and len(only := lookup.parts_of_speech(word)) == 1:
                    marked[min(only)].append(part.pos in only)
        habits = (
            pos
            for pos, kept in sorted(marked.items())
            if len(kept) >= _LEAST_EXAMPLES and sum(kept) >= _HABITUAL * len(kept)
        )
        capitals = sum(gloss[:1].isupper() for gloss in glosses)
        return cls(2 * capitals < len(glosses), "".join(habits), _translates(senses))

    def parts_of_speech(self, sense: DictionarySense, term: str, implied: str) -> str:
        """Those that the term's synset may have. Many languages have verbs for our adjectives."""
        if sense.pos == "v":
            is_active = implied == "v" or _TAKES_OBJECT.search(sense.category or "")
            return "a" if implied == "a" else "v" if is_active else "va"
        if sense.pos in CONTENT_POS:
            return sense.pos
        if implied != UNKNOWN_POS:
            return implied
        if _NUMERAL.fullmatch(term):  # A numeral counts things, as WordNet's adjectives do.
            return "a"
        return "".join(pos for pos in CONTENT_POS if pos not in self.always_marked)


def _translates(senses: Sequence[DictionarySense]) -> bool:
    terms = {
        (sense.headword, term.text)
        for sense in senses
        for part in parse_gloss(sense.glosses.get(ENGLISH, ""), ENGLISH).parts
        for term in part.terms
    }
    headwords = len({headword for headword, _ in terms})
    return headwords >= _LEAST_HEADWORDS and len(terms) >= _TRANSLATED_TERMS * headwords
