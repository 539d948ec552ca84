"""Writing one page's disambiguation graph into the database, to be looked at."""

from dataclasses import dataclass

from wngraph.corpus.bags import ensure_bags
from wngraph.errors import StateError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.settings import choose
from wngraph.store import pages, schema, sketches
from wngraph.store.database import Database
from wngraph.store.sources import whole_sources
from wngraph.text.languages import ENGLISH
from wngraph.wsd.context.pages import ContextGraph
from wngraph.wsd.engines import LocalEngine
from wngraph.wsd.method import GraphMethod
from wngraph.wsd.methods import DEFAULT_METHOD
from wngraph.wsd.multilingual_graph import MultilingualGraph
from wngraph.wsd.runner import check_sources

_METHODS: dict[str, type[GraphMethod]] = {
    "context-graph": ContextGraph,
    "multilingual-graph": MultilingualGraph,
}


@dataclass(frozen=True)
class Sketch:
    page: str
    vertices: int
    edges: int


def draw_page(db: Database, title: str, method: str | None = None) -> Sketch:
    """It takes the place of any that was drawn before. `title` is in any language, or an id."""
    method = method or DEFAULT_METHOD
    kind = choose("method to draw", method, _METHODS)
    with db.exclusive():
        lexicon, settings = Lexicon(db, whole_sources(db)), kind.settings_type()
        check_sources(lexicon, method)
        found = sketches.find_page(db, title)
        if found is None:
            raise StateError(f"no Wikipage with English text is called {title!r}")
        identifier, name = found
        schema.prepare(db)
        languages = sorted(kind.languages(lexicon, settings) | {ENGLISH})
        ensure_bags(lexicon, languages, [identifier])
        [page] = pages.read_pages(db, [identifier], lexicon.page_sources, languages)
        reader = kind(lexicon, LocalEngine(), settings)
        [reading], [(built, scores)] = reader.read([page]), reader.rank([page])
        words = zip(built.words.langs, built.words.keys, strict=True)
        wordnet, chosen = lexicon.wordnet, set(reading.synsets)
        vertices: list[dict[str, object]] = [{"name": key, "lang": lang} for lang, key in words]
        vertices += [
            {"name": wordnet.names[s], "synset": wordnet.ids[s], "gloss": wordnet.glosses[s]}
            | {"chosen": wordnet.ids[s] in chosen}
            for s in built.synsets.tolist()
        ]
        for vertex, score in zip(vertices, scores.round(5).tolist(), strict=True):
            vertex |= {"score": score, "page": name, "method": method}
            vertex["caption"] = f"{vertex['name']} {score:.2f}"
        edges = [
            [start, end, round(weight, 4), both_ways]
            for group, both_ways in ((built.graph.links, True), (built.graph.arcs, False))
            for start, end, weight in zip(*(column.tolist() for column in group), strict=True)
        ]
        sketches.remove(db)
        sketches.save(db, vertices, edges)
    return Sketch(name, len(vertices), len(edges))


def erase_page(db: Database) -> None:
    """Remove what `draw_page` wrote."""
    with db.exclusive():
        if schema.check(db):
            sketches.remove(db)
