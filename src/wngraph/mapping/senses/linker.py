"""What each dictionary sense is: a synset, a concept of its own, a function word, or none."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import batched, count
from typing import NamedTuple

from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.senses import reasons
from wngraph.mapping.senses.candidates import PLACES
from wngraph.mapping.senses.concepts import GenusQuery, genus_query, new_concept
from wngraph.mapping.senses.genus import content_words
from wngraph.mapping.senses.lookup import LIVING, Lookup, Route
from wngraph.mapping.senses.queries import Part, Query, QueryMaker, parts_of
from wngraph.mapping.senses.ranking import Ranked, SenseRanker
from wngraph.mapping.senses.style import GlossStyle
from wngraph.progress import task
from wngraph.readers.records import FUNCTION_WORD, UNKNOWN_POS, DictionarySense
from wngraph.store.links import LEAST_STORED
from wngraph.store.sense_choices import NewConcept, Outcome
from wngraph.text.glosses import MOST_WORDS_A_LEMMA, Term, parse_gloss
from wngraph.text.languages import ENGLISH

# Bounds the memory that candidates and their features take.
_SENSES_A_BLOCK = 20_000
# WordNet has some of these in other meanings: `he` is helium, `it` information technology.
_FUNCTION_WORDS = frozenset(
    [
        "i",
        "me",
        "my",
        "mine",
        "you",
        "your",
        "thou",
        "he",
        "him",
        "his",
        "she",
        "her",
        "it",
        "its",
        "we",
        "us",
        "our",
        "they",
        "them",
        "their",
        "this",
        "that",
        "these",
        "those",
        "who",
        "whom",
        "whose",
        "what",
        "which",
        "where",
        "when",
        "why",
        "how",
        "and",
        "or",
        "but",
        "if",
        "because",
        "than",
        "the",
        "a",
        "an",
        "of",
        "to",
        "at",
        "in",
        "on",
        "by",
        "for",
        "from",
        "with",
        "without",
        "into",
        "as",
    ]
)
_PERSONAL_NAME = re.compile(r"\b(?:given name|surname|(?:personal|family|(?:wo)?man's) name)", re.I)


class Judgement(NamedTuple):
    outcome: Outcome
    reason: str
    ranked: Sequence[Ranked] = ()
    """From the surest down. If it is linked, those that reach the threshold are its synsets."""
    concept: NewConcept | None = None
    terms: Sequence[str] = ()
    """What the places in `Ranked.terms` stand for."""
    text: str = ""
    """All that is said of the sense, as the encoder was given it."""


class _Question(NamedTuple):
    sense: DictionarySense
    query: Query
    genus: GenusQuery | None


class SenseLinker:
    """It needs only the lexicon's wordnets."""

    def __init__(self, lexicon: Lexicon, threshold: float, *, unaided: bool = False) -> None:
        self._lexicon, self._threshold = lexicon, threshold
        self._lookup, self.ranker = Lookup(lexicon), SenseRanker(lexicon, unaided=unaided)

    def judge(
        self, senses: Sequence[DictionarySense], *, with_range: bool = True
    ) -> Iterator[Judgement]:
        """One for each of a dictionary's senses, in order.

        `with_range`, a word also gets what other languages' words of its meanings mean.
        """
        style = GlossStyle.of(senses, self._lookup)
        maker = QueryMaker(self._lookup, style)
        places: dict[str, Iterator[int]] = defaultdict(count)
        ranging = senses if with_range and style.translates else []
        words = {sense.headword: n for n, sense in enumerate(ranging)}
        with task("Linking", len(senses), "senses") as advance:
            for block in batched(senses, _SENSES_A_BLOCK, strict=False):
                asked = [
                    self._ask(x, maker, next(places[x.headword]), words.get(x.headword, -1))
                    for x in block
                ]
                questions = [each for each in asked if isinstance(each, _Question)]
                queries = [each.query for each in questions]
                queries += [each.genus.query for each in questions if each.genus]
                answers = self.ranker.rank(queries)
                synsets, hypernyms = iter(answers), iter(answers[len(questions) :])
                for each in asked:
                    if isinstance(each, _Question):
                        above = next(hypernyms) if each.genus else []
                        judgement = self._decide(each, next(synsets), above)
                        yield judgement._replace(text=each.query.text)
                    else:
                        yield each
                advance(len(block))

    def _ask(
        self, sense: DictionarySense, maker: QueryMaker, place: int, word: int
    ) -> _Question | Judgement:
        if not any(map(str.isalnum, sense.headword)):
            return Judgement(Outcome.LEFT_OUT, "its headword has no letters")
        if sense.pos == FUNCTION_WORD:
            return Judgement(Outcome.FUNCTION_WORD, f'its part of speech is "{sense.category}"')
        texts = [*sense.glosses.items(), *sense.definitions.items(), *sense.reversals.items()]
        parts = parts_of(sense, self._lookup)
        if any(parse_gloss(text, lang).is_grammatical for lang, text in texts[:1]) or (
            sense.pos == UNKNOWN_POS and parts and _is_function_word(parts[0])
        ):
            return Judgement(Outcome.FUNCTION_WORD, "its gloss is of a grammatical function")
        if not parts:
            languages = sorted({lang for lang, text in texts if parse_gloss(text, lang).parts})
            cause = f"{reasons.NO_WORDNET}: {', '.join(languages)}"
            return Judgement(Outcome.LEFT_OUT, cause if languages else "it has no gloss")
        query = maker(sense, parts)._replace(place=place, word=word)
        if query.is_name and _PERSONAL_NAME.search(query.text):
            return Judgement(Outcome.LEFT_OUT, "it is a personal name")
        return _Question(sense, query, genus_query(sense, parts, query, maker))

    def _decide(self, asked: _Question, ranked: list[Ranked], above: list[Ranked]) -> Judgement:
        sense, query, genus = asked
        terms = [term.text for term in query.terms]
        if genus and genus.is_stated:
            # In `banana; a kind of banana` the gloss names the hypernym.
            broader = {each.synset for each in above}
            heads = {term.text for term in genus.query.terms}
            ranked = [x for x in ranked if x.route < Route.HEAD and x.synset not in broader]
            ranked = [x for x in ranked if not heads.issuperset(terms[at] for at in x.terms)]
            if genus.comes_first:  # In `k.o. pigeon; white` the rest describes it.
                ranked = [x for x in ranked if broader & self._lookup.ancestors([x.synset])]
        if genus and max(term.count(" ") for term in terms or [""]) >= MOST_WORDS_A_LEMMA:
            # So long a description says more than its head does.
            ranked = [x for x in ranked if x.route not in (Route.HEAD, Route.MODIFIER)]
        if genus and above and self._is_narrowed(query, above[0].synset):
            ranked = [x for x in ranked if x.route != Route.HEAD]
        if query.is_name:
            capitals = self._lexicon.lemmas.capitals
            ranked = [x for x in ranked if x.route < Route.HEAD and capitals[x.synset]]
        weighed, ranked = ranked, [each for each in ranked if each.confidence >= LEAST_STORED]
        if ranked and ranked[0].confidence >= self._threshold:
            return Judgement(Outcome.LINKED, reasons.linked(query, ranked[0]), weighed, None, terms)
        if genus and genus.is_instance:  # Most names are of places: `Wanim, tip of the island`.
            lexfiles = self._lexicon.wordnet.lexfiles
            if places := [x for x in above if lexfiles[x.synset] in PLACES]:
                above = [places[0]._replace(confidence=above[0].confidence)]
        if genus and above:
            concept = new_concept(sense, genus, above[0], ranked, self._lexicon.wordnet)
            if concept.confidence >= self._threshold:
                reason = reasons.new_concept(genus, above[0])
                return Judgement(Outcome.NEW_CONCEPT, reason, weighed, concept, terms)
        return Judgement(
            Outcome.LEFT_OUT, reasons.left_out(query, bool(above)), weighed, None, terms
        )

    def _is_narrowed(self, query: Query, head: int) -> bool:
        """`river fish` is not just any fish, and neither is a thing with a local name."""
        words = [x for term in query.terms[:1] for x in content_words(term.text.lower().split())]
        return self._lexicon.wordnet.lexfiles[head] in LIVING or not all(
            self._lookup.matches(ENGLISH, Term(word)) for word in words
        )


def _is_function_word(part: Part) -> bool:
    terms = {term.text.lower() for term in part.gloss.terms}
    return part.lang == ENGLISH and part.gloss.pos == UNKNOWN_POS and terms <= _FUNCTION_WORDS
