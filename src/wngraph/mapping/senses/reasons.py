"""Why a dictionary sense got what it did, in plain words."""

from wngraph.mapping.senses.concepts import GenusQuery
from wngraph.mapping.senses.lookup import Route
from wngraph.mapping.senses.queries import Query
from wngraph.mapping.senses.ranking import Ranked

NO_WORDNET = "no wordnet is loaded for its gloss language"
CONFIRMED = "of the synsets that its gloss allows, the other sources speak for this one"
UNCONFIRMED = "the other sources bear out none of the synsets of its gloss"
_MOST_QUOTED = 60


def linked(query: Query, best: Ranked) -> str:
    names = [_quoted(query.terms[place].text) for place in best.terms]
    if best.route == Route.LATIN_NAME:
        return f"the synset has its Latin name, {names[0]}"
    if best.route == Route.DEFINITION:
        return f"the synset's gloss says the same as {_quoted(query.text)}"
    if len(names) > 1:
        return f"the synset has {', '.join(names[:-1])} and {names[-1]}"
    if best.is_only:
        return f"{names[0]} has no other sense that could be meant"
    if best.fits_context:
        what = f"the note {_quoted(query.notes[0])}" if query.notes else _quoted(query.context)
        return f"of the senses of {names[0]}, this one fits {what} best"
    if best.is_usual:
        return f"it is what {names[0]} most often means"
    return f"of the senses of {names[0]}, this is the likeliest in a dictionary"


def new_concept(genus: GenusQuery, hypernym: Ranked) -> str:
    name = _quoted(genus.query.terms[hypernym.terms[0]].text)
    if genus.is_instance:
        return f"it is the name of one {name}, which WordNet lacks"
    if genus.is_stated:
        return f"the dictionary makes it a kind of {name}, and no synset is that narrow"
    return f"no synset says the same, and it describes a kind of {name}"


def left_out(query: Query, has_genus: bool) -> str:
    said = _quoted(query.terms[0].text if query.terms else query.text)
    if query.is_name:
        return f"a name that WordNet lacks: {said}"
    if query.is_named:
        return f"no sense of its gloss is likely enough: {said}"
    if has_genus:
        return f"no synset says the same, and its hypernym is unclear: {said}"
    return f"no synset for its gloss: {said}"


def _quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= _MOST_QUOTED else f'"{text[:_MOST_QUOTED]}…"'
