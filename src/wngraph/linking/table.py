"""Each synset's links: those found through its Wikipage, under those that were loaded."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass

from wngraph.store import matches, runs
from wngraph.store.database import Database
from wngraph.store.matches import Match
from wngraph.store.sources import synset_ilis
from wngraph.text import iris


@dataclass(frozen=True)
class SynsetLinks:
    synset: str
    ili: str | None
    wikidata: str | None
    wikipedia: str | None
    dbpedia: str | None
    confidence: float
    """Of the least sure of them."""


def all_matches(db: Database, lang: str, excluded: Container[str] = ()) -> list[Match]:
    """In order of synset. Wikipedia's addresses are those of `lang`."""
    loaded, run = matches.loaded(db), runs.finished_linking(db)
    loaded = [match for match in loaded if match.source not in excluded]
    items = matches.items_of(loaded)
    found = []
    for synset, confidence, qid, english, own in matches.subjects(db, run, lang) if run else ():
        if qid and items.get(synset, qid) != qid:
            continue
        targets = [
            (iris.EXACT_MATCH, qid and iris.WIKIDATA + qid),
            (iris.PAGE_ABOUT, own and iris.wikipedia_url(lang, own)),
            (iris.EXACT_MATCH, english and iris.dbpedia_iri(english)),
        ]
        found += [Match(synset, name, to, confidence, None) for name, to in targets if to]
    return sorted({match[:3]: match for match in [*found, *loaded]}.values(), key=lambda m: m[:3])


def link_rows(db: Database, lang: str) -> list[SynsetLinks]:
    """A row for each synset that has a link to Wikidata, Wikipedia or DBpedia.

    Each further link to one of them has a row of its own.
    """
    starts = (iris.WIKIDATA, iris.wikipedia_url(lang, ""), iris.DBPEDIA)
    chosen: dict[str, list[list[Match | None]]] = defaultdict(list)
    for match in sorted(all_matches(db, lang), key=lambda match: match.source is None):
        for column, start in enumerate(starts):
            if match.target.startswith(start) and match.is_identity:
                rows = chosen[match.synset]
                if any((cell := row[column]) and cell.target == match.target for row in rows):
                    continue
                if is_further := not rows or rows[0][column] is not None:
                    rows.append([None] * len(starts))
                rows[-1 if is_further else 0][column] = match
    ilis = synset_ilis(db)
    return [
        SynsetLinks(
            synset,
            ilis[synset],
            item.item if item else None,
            page.target if page else None,
            resource.target if resource else None,
            min(1.0 if m.confidence is None else m.confidence for m in (item, page, resource) if m),
        )
        for synset in sorted(chosen)
        for item, page, resource in chosen[synset]
    ]
