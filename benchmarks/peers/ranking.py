"""The Monolingual and Multilingual Graphs on both engines, beside three other ways to rank them.

Every way gets beforehand the pages' lemmas, its own form of WordNet and the dictionaries, and each
synset's closeness. It is warmed up on the same other pages, and then builds each graph once and
ranks it to the same tolerance. They agree where they choose the same senses.
"""

import random

import networkx
import numpy as np
from scipy import sparse
from timing import report, timed

from wngraph.batches import batches
from wngraph.corpus.bags import ensure_bags
from wngraph.lexicon.lexicon import Lexicon
from wngraph.store import pages, tables
from wngraph.store.database import cypher
from wngraph.store.sources import whole_sources
from wngraph.threads import ahead
from wngraph.wsd import monolingual_graph, multilingual_graph
from wngraph.wsd.distances import closeness
from wngraph.wsd.engines import DAMPING, TOLERANCE, GdsEngine, LocalEngine

# Java and Numba compile on these.
WARM_UP_SHARE = 0.5
ONE_PAGE = f"""
UNWIND keys($vertices) AS id
MATCH path = (:Synset {{id: id}})-[:{"|".join(tables.RELATIONS)}*1..3]-(far)
WHERE id < far.id AND $vertices[far.id] IS NOT NULL
WITH id, far.id AS other, min(length(path)) AS distance
WITH id, other, 1.0 / (distance * $closeness[id] * $closeness[other]) AS weight
UNWIND $vertices[id] AS source
UNWIND $vertices[other] AS target
WITH gds.graph.project('peer', source, target, {{relationshipProperties: {{weight: weight}}}},
  {{undirectedRelationshipTypes: ['*']}}) AS projection
CALL gds.pageRank.stream('peer', {{
  relationshipWeightProperty: 'weight', tolerance: {TOLERANCE}, maxIterations: 1000
}}) YIELD nodeId, score
RETURN nodeId, score
"""


def compare(db, monolingual_pages, multilingual_pages):
    lexicon = Lexicon(db, whole_sources(db))
    every = pages.pages_that_can_help(db, lexicon.page_sources)

    def sample(count, languages):
        count += round(count * WARM_UP_SHARE)
        ids = every[len(every) // (2 * count) :: len(every) // count][:count]
        random.Random(0).shuffle(ids)
        ensure_bags(lexicon, languages, ids)
        return pages.read_pages(db, ids, lexicon.page_sources, languages)

    relations = lexicon.wordnet.graph
    wordnet = networkx.from_scipy_sparse_array(relations)
    if monolingual_pages:
        _monolingual(lexicon, wordnet, sample(monolingual_pages, ["en"]))
    if multilingual_pages:
        _multilingual(lexicon, wordnet, sample(multilingual_pages, sorted(lexicon.text_languages)))


def _race(name, db, method, ours, peers, inputs):
    """Each way gives, for each input, the synsets that it chooses."""
    warm_up = round(len(inputs) * WARM_UP_SHARE / (1 + WARM_UP_SHARE))
    first, inputs, results = inputs[:warm_up], inputs[warm_up:], {}

    def warm(rank_all):
        rank_all(first)
        return timed(lambda: rank_all(inputs))

    def in_batches(some):
        over = ahead if isinstance(method.engine, GdsEngine) else map
        return [x for part in over(ours, batches(some, min(25, len(some) // 4))) for x in part]

    for method.engine in (GdsEngine(db), LocalEngine()):
        results[isinstance(method.engine, GdsEngine)] = warm(in_batches)
    for peer, (rank, on_gds, target) in peers.items():
        theirs = warm(lambda some, rank=rank: list(map(rank, some)))
        rows = [(on_gds, target), *([(False, 100)] if peer == "NetworkX" else [])]
        for is_gds, wanted in rows:
            pairs = zip(results[is_gds].result, theirs.result, strict=True)
            same = np.concatenate([np.equal(a, b) for a, b in pairs]).mean()
            work = f"{name}, {len(inputs)} pages, {'gds' if is_gds else 'local'}"
            clock = "seconds" if is_gds else "cpu"
            report(work, peer, results[is_gds], theirs, f"{same:.2%}", wanted, clock)


def _chosen(candidates, scores):
    return candidates.synsets[candidates.best(np.asarray(scores, float))]


def _networkx_rank(graph):
    scale = (1 - DAMPING) * len(graph) ** 2  # It stops by the sum of changes, in shares of 1.
    return networkx.pagerank(graph, DAMPING, tol=TOLERANCE * len(graph) / scale, max_iter=1000)


def _power_iteration(weights):
    step = (
        sparse.diags_array(DAMPING / np.maximum(weights.sum(axis=1), 1e-300)) @ weights
    ).T.tocsr()
    scores = np.full(weights.shape[0], 1 - DAMPING)
    while True:
        scores, last = 1 - DAMPING + step @ scores, scores
        if np.abs(scores - last).max(initial=0) < TOLERANCE:
            return scores


def _nearness(graph, rows=slice(None)):
    """1/distance up to 3, between those vertices."""
    one = graph[rows]
    two = one @ graph
    reached = [one[:, rows], two[:, rows], two @ one.T]
    nearness = sparse.csr_array(reached[0].shape)
    for distance, each in enumerate(reached, 1):
        nearness = nearness.maximum(each.astype(float) / distance)
    nearness.setdiag(0)
    nearness.eliminate_zeros()
    return nearness


def _monolingual(lexicon, wordnet, read):
    method = monolingual_graph.MonolingualGraph(
        lexicon, None, monolingual_graph.MonolingualGraphSettings("en")
    )
    nearness = _nearness(lexicon.wordnet.graph)
    close = closeness(lexicon.wordnet.graph, 3).tolist()
    scale = sparse.diags_array(1 / np.maximum(close, 1e-9))
    weights, ids = (scale @ nearness @ scale).tocsr(), lexicon.wordnet.ids

    def ours(batch):
        found = [method.candidates_of("en", page.bags["en"]) for page in batch]
        return list(map(_chosen, found, method.rank(found), strict=True))

    def vertices_of(page):
        found, vertices = method.candidates_of("en", page.bags["en"]), {}
        for vertex, synset in enumerate(found.synsets.tolist()):
            vertices.setdefault(synset, []).append(vertex)
        return found, vertices

    def with_networkx(page):
        found, vertices = vertices_of(page)
        near = {s: networkx.single_source_shortest_path_length(wordnet, s, 3) for s in vertices}
        graph = networkx.empty_graph(len(found.synsets))
        for one, distances in near.items():
            for other in distances.keys() & vertices.keys():
                if one < other:
                    weight = 1 / (distances[other] * close[one] * close[other])
                    edges = ((a, b, weight) for a in vertices[one] for b in vertices[other])
                    graph.add_weighted_edges_from(edges)
        return _chosen(found, list(_networkx_rank(graph).values()))

    def with_cypher(page):
        found, vertices = vertices_of(page)
        scores = np.full(len(found.synsets), 1 - DAMPING)
        try:
            for vertex, score in lexicon.db.read(
                ONE_PAGE,
                vertices={ids[s]: v for s, v in vertices.items()},
                closeness={ids[s]: close[s] for s in vertices},
            ):
                scores[vertex] = score
        finally:
            lexicon.db.read(cypher("gds/drop"), graph="peer")
        return _chosen(found, scores)

    def with_scipy(page):
        found = method.candidates_of("en", page.bags["en"])
        return _chosen(found, _power_iteration(weights[found.synsets][:, found.synsets]))

    peers = {
        "NetworkX": (with_networkx, True, 10),
        "Cypher paths": (with_cypher, True, 20),
        "SciPy": (with_scipy, False, 2),
    }
    _race("Monolingual Graph", lexicon.db, method, ours, peers, read)


def _multilingual(lexicon, wordnet, read):
    method = multilingual_graph.MultilingualGraph(
        lexicon, None, multilingual_graph.MultilingualGraphSettings()
    )
    translations, nearness = lexicon.translation_graph, _nearness(lexicon.wordnet.graph)
    dictionary = networkx.Graph(
        zip(*(x.tolist() for x in sparse.triu(translations).coords), strict=True)
    )
    languages = method.languages(lexicon, method.settings) | {"en"}
    for page in read:
        page.bags = {lang: bag for lang, bag in page.bags.items() if lang in languages}

    def parts_of(page):
        """The words, their vertices and their candidates."""
        ends = translations.indptr
        words = method.listed(page, lambda numbers: ends[numbers + 1] > ends[numbers])
        return words, words.numbers.tolist(), method.prior.look_up(words.numbers)[0]

    def of_english(words, found, scores):
        best = found.best(np.asarray(scores, float))
        best = [at for at in best if words.langs[found.owners[at]] == "en"]
        return [found.synsets[at] for at in sorted(best, key=lambda x: words.keys[found.owners[x]])]

    def ours(batch):
        ranked = [sorted(zip(r.words, r.synsets, strict=True)) for r in method.read(batch)]
        return [[lexicon.wordnet.number[synset] for _, synset in each] for each in ranked]

    def with_networkx(page):
        words, vertices, found = parts_of(page)
        graph, synsets = networkx.DiGraph(), found.synsets.tolist()
        for kind, whole, some in (("w", dictionary, set(vertices)), ("s", wordnet, set(synsets))):
            graph.add_nodes_from((kind, vertex) for vertex in some)
            for one in some:
                near = networkx.single_source_shortest_path_length(whole, one, 3)
                others = (near.keys() & some) - {one}
                graph.add_weighted_edges_from(((kind, one), (kind, x), 1 / near[x]) for x in others)
        senses = zip(found.owners.tolist(), synsets, strict=True)
        graph.add_edges_from((("w", vertices[word]), ("s", synset)) for word, synset in senses)
        scores = _networkx_rank(graph)
        return of_english(words, found, [scores["s", synset] for synset in synsets])

    def with_cypher(page):
        name = lexicon.db.value("MATCH (p:Wikipage {id: $id}) RETURN p.name", id=page.id)
        rows = lexicon.db.read(cypher("wsd/multilingual_graph"), page=name)
        return [lexicon.wordnet.number[synset] for _, synset, *_ in sorted(rows)]

    def with_scipy(page):
        words, vertices, found = parts_of(page)
        synsets, places = np.unique(found.synsets, return_inverse=True)
        shape = (len(vertices), len(synsets))
        senses = sparse.csr_array((np.ones(len(places)), (found.owners, places)), shape=shape)
        blocks = [[_nearness(translations, vertices), senses]]
        blocks.append([None, nearness[synsets][:, synsets]])
        scores = _power_iteration(sparse.block_array(blocks, format="csr"))
        return of_english(words, found, scores[len(vertices) + places])

    peers = {
        "SciPy": (with_scipy, False, 2),
        "NetworkX": (with_networkx, True, 10),
        "Cypher paths": (with_cypher, True, 20),
    }
    _race("Multilingual Graph", lexicon.db, method, ours, peers, read)
