"""Senses that are narrower than any synset, and the hypernym that each goes under."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wngraph.lexicon.wordnet import WordNet
from wngraph.mapping.senses.genus import Genus, find_genus
from wngraph.mapping.senses.lookup import LIVING, Route
from wngraph.mapping.senses.queries import Part, Query, QueryMaker, QueryTerm, domains_of
from wngraph.mapping.senses.ranking import Ranked
from wngraph.readers.records import UNKNOWN_POS, DictionarySense
from wngraph.store.sense_choices import NewConcept
from wngraph.text.glosses import latin_names, parse_gloss
from wngraph.text.languages import ENGLISH, base_language

# About how often a description that matches no synset has none, in samples of Kalamang's.
_NONE_FITS = 0.85
_NOT_A_CLASS = re.compile(r",|\b(?:of|from|for|with|and|\w+ing)\b")


class GenusQuery(NamedTuple):
    query: Query
    is_stated: bool
    """The lexicographer calls the sense a kind of it."""
    comes_first: bool
    """And does so before anything else."""
    is_instance: bool


def genus_query(
    sense: DictionarySense, parts: Sequence[Part], query: Query, maker: QueryMaker
) -> GenusQuery | None:
    """What to rank for the sense's hypernym. One that English has a word for needs none."""
    is_named = any(
        match.route < Route.OTHER_LANGUAGE for term in query.terms for match in term.matches
    )
    kinds = [
        part for part in parts if part.gloss.is_kind and (part.lang == ENGLISH or not is_named)
    ]
    kinds = [part for part in kinds if not maker.is_whole(part.lang, part.gloss.terms[0])]
    kinds = kinds or _narrowing(sense, query, maker)
    if is_named and not kinds and not query.is_name:
        return None
    pos = "n" if query.is_name else query.pos
    texts = [(lang, term.text) for lang, part in kinds for term in part.terms]
    if query.is_name:
        texts += [(lang, x.text) for lang, p in parts for x in p.terms if not x.text.istitle()]
        texts += [(lang, note) for lang, part in parts for note in part.notes]
    elif not kinds:
        texts += [
            (lang, t.text) for lang, part in parts for t in part.terms if not t.text.isalpha()
        ]
    found = _genera(texts, "n" if kinds and pos == UNKNOWN_POS else pos, maker)
    if not (kinds or query.is_name):
        # A gloss such as `planks roof` is shorthand, and its definition has the head.
        defined = parse_gloss(sense.definitions.get(ENGLISH, ""), ENGLISH).parts
        described = {(ENGLISH, term.text) for part in defined[:1] for term in part.terms}
        found = _genera([text for text in texts if text in described], pos, maker) or found
    terms = tuple(maker.term(genus.term, lang, 0, genus.pos) for lang, genus in found)
    if pos in ("n", UNKNOWN_POS) and not query.is_name:
        domains = _living_domains(sense, maker)
        # What has a Latin name is a species, whatever else its description speaks of.
        if (domains or sense.scientific_name) and (living := _only_living(terms, maker)):
            terms = living
        elif domains and (sense.scientific_name or not found):
            found = domains
            terms = _only_living([maker.term(x.term, lang, 0, "n") for lang, x in found], maker)
    if not terms:
        return None
    terms = tuple(term._replace(is_capitalised=False) for term in terms)
    heads = {word for term in terms for word in term.text.split()}
    # A head's own translation is no evidence for one of its senses.
    foreign = [(x.lang, word) for x in terms if x.lang != ENGLISH for word in x.text.split()]
    translated = {each for pair in foreign for each in maker.lookup.in_english(*pair).split()}
    text, context = (
        _without(query.text, translated - heads),
        _without(query.context, translated | heads),
    )
    asked = Query(terms, found[0][1].pos, False, text, context)
    is_instance = query.is_name or any(genus.is_of_name for _, genus in found)
    return GenusQuery(
        asked, bool(kinds), bool(kinds) and parts[0].gloss.is_kind, is_instance and not kinds
    )


def _without(text: str, words: set[str]) -> str:
    return " ".join(word for word in text.split() if word.strip(",") not in words)


def _narrowing(sense: DictionarySense, query: Query, maker: QueryMaker) -> list[Part]:
    """A definition that repeats the gloss and adds to it: `wind`, `dry wind from the hills`."""
    defined = parse_gloss(sense.definitions.get(ENGLISH, ""), ENGLISH).parts
    if query.pos != "n" or query.is_name or len(defined) != 1 or not query.terms:
        return []
    (term, *synonyms), glossed = defined[0].terms, query.terms[0]
    genus = find_genus(term.text, ENGLISH, "n", maker.lookup)
    if synonyms or not (genus and glossed.matches) or maker.lookup.matches(ENGLISH, term):
        return []
    # `palm of the hand` only says which palm.
    is_repeated = genus.term.text == glossed.text and not re.search(r" (?:of|or) ", term.text)
    return [Part(ENGLISH, defined[0])] if is_repeated else []


def _genera(
    texts: Sequence[tuple[str, str]], pos: str, maker: QueryMaker
) -> list[tuple[str, Genus]]:
    found = [(lang, find_genus(text, lang, pos, maker.lookup)) for lang, text in texts]
    return list(dict.fromkeys((lang, genus) for lang, genus in found if genus))


def _living_domains(sense: DictionarySense, maker: QueryMaker) -> list[tuple[str, Genus]]:
    """A word that WordNet lacks, in a domain such as `Saltwater fish`, is the name of a species."""
    names = [name for name in domains_of(sense) if not _NOT_A_CLASS.search(name)]
    # WordNet's `saltwater fish` is a food.
    ways = ([(ENGLISH, x) for x in names], [(ENGLISH, x.rpartition(" ")[2]) for x in names])
    return next(filter(None, (_living(_genera(way, "n", maker), maker) for way in ways)), [])


def _only_living(terms: Sequence[QueryTerm], maker: QueryMaker) -> tuple[QueryTerm, ...]:
    """Those that can name an animal or a plant, in those senses alone."""
    living = maker.lookup.living
    kept = (x._replace(matches=tuple(y for m in x.matches for y in living(m))) for x in terms)
    return tuple(term for term in kept if term.matches)


def _living(genera: list[tuple[str, Genus]], maker: QueryMaker) -> list[tuple[str, Genus]]:
    return [each for each in genera if maker.lookup.usual_lexfile(each[1].term) in LIVING]


def new_concept(
    sense: DictionarySense,
    genus: GenusQuery,
    hypernym: Ranked,
    rivals: Sequence[Ranked],
    wordnet: WordNet,
) -> NewConcept:
    """It is right if its hypernym is and no synset fits."""
    none_fits = 1 if genus.is_stated or genus.is_instance else _NONE_FITS
    none_fits = min(none_fits, 1 - rivals[0].confidence) if rivals else none_fits
    written = sense.glosses or sense.definitions or sense.reversals
    lang = min(written, key=lambda each: base_language(each) != ENGLISH)
    definition = sense.definitions.get(lang, "")
    latin = sense.scientific_name
    if latin and latin not in (definition or written[lang]):
        definition = f"{(definition or written[lang]).rstrip('. ')} ({latin})"
    return NewConcept(
        wordnet.ids[hypernym.synset],
        round(hypernym.confidence * none_fits, 3),
        sense.headword,
        written[lang],
        definition,
        shared_name=next(iter(latin_names(latin or "")), ""),
        definition_lang=lang,
        is_instance=genus.is_instance,
    )
