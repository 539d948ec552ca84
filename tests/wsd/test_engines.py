import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import column

from wngraph.errors import GdsMissingError, ServerError
from wngraph.lexicon.matrices import undirected
from wngraph.store import gds
from wngraph.store.database import QueryError
from wngraph.wsd.distances import near_pairs
from wngraph.wsd.engines import GdsEngine, engine_named
from wngraph.wsd.graph import Edges, Graph


def random_graph(seed, with_sources):
    """Its last vertices have no way out, and the very last has no edge."""
    rng = np.random.default_rng(seed)

    def edges(pairs):
        return Edges(*np.array(pairs).T, rng.uniform(0.1, 1, len(pairs)))

    links = edges(list(nx.gnm_random_graph(20, 30, seed=seed).edges))
    arcs = edges([(start, 20 + start % 5) for start in range(0, 20, 2)])
    return Graph(26, links, arcs, np.bincount([0, 3, 25], [1, 2.5, 1]) if with_sources else None)


@pytest.mark.parametrize("with_sources", [False, True])
@pytest.mark.parametrize("engine", ["gds", "local"])
def test_graphs_ranked_together_score_as_networkx_ranks_each(connection, engine, with_sources):
    graphs = [random_graph(seed, with_sources) for seed in range(4)]
    for graph, scores in zip(graphs, engine_named(engine, connection).rank(graphs), strict=True):
        restart = dict(enumerate(graph.restarts)) if with_sources else None
        expected = nx.pagerank(
            graph.to_networkx(), personalization=restart, tol=1e-13, max_iter=999
        )
        assert scores / scores.sum() == pytest.approx([expected[v] for v in range(26)], abs=1e-6)
    assert column(connection, "CALL gds.graph.list() YIELD graphName") == []


@pytest.mark.parametrize("engine", ["gds", "local"])
def test_nothing_to_rank_is_no_error(connection, engine):
    ranker = engine_named(engine, connection)
    assert ranker.rank([]) == []
    assert [scores.tolist() for scores in ranker.rank([Graph(0), Graph(1)], 0.5)] == [[], [0.5]]


def test_a_failed_ranking_drops_its_projection(connection):
    with pytest.raises(QueryError):
        GdsEngine(connection)._spread(random_graph(0, False), np.ones(26), 7.0)
    assert column(connection, "CALL gds.graph.list() YIELD graphName") == []


@pytest.mark.parametrize("with_sources", [False, True])
def test_a_ranking_of_zeros_is_no_result(connection, monkeypatch, with_sources):
    def with_no_sources(*arguments, **settings):
        return page_rank(*arguments, **settings | {"sources": [], "weights": []})

    page_rank = gds.page_rank
    monkeypatch.setattr(gds, "page_rank", with_no_sources)
    with pytest.raises(ServerError, match="below their own restarts"):
        GdsEngine(connection).rank([random_graph(0, with_sources)])


def test_a_refused_projection_names_the_local_engine(connection, monkeypatch):
    cypher = gds.cypher
    refused = "RETURN gds.graph.project($graph, 1, 2, {}, {undirectedRelationshipTypes: 7})"
    monkeypatch.setattr(gds, "cypher", lambda x: refused if x == "gds/project" else cypher(x))
    with pytest.raises(ServerError, match="AuraDB always takes --engine local"):
        GdsEngine(connection).rank([random_graph(0, False)])


def test_too_old_a_gds_is_named_with_the_way_out(connection, monkeypatch):
    monkeypatch.setattr(gds, "_OLDEST", (99, 0))
    with pytest.raises(GdsMissingError, match=r"has GDS \d+\.\d+.* --engine local"):
        GdsEngine(connection)


@pytest.mark.parametrize("damping", [0.01, 0.5, 0.99])
def test_the_local_engine_settles_on_a_ring_of_one_way_edges(damping):
    ring = Graph(50, arcs=Edges(np.arange(50), (np.arange(50) - 1) % 50, np.ones(50)))
    assert engine_named("local", None).rank([ring], damping)[0] == pytest.approx(np.ones(50), 1e-5)


@given(st.integers(0, 10_000), st.integers(0, 4))
def test_near_pairs_are_networkxs_shortest_paths(seed, furthest):
    graph = nx.gnm_random_graph(30, 40, seed=seed)
    vertices = np.random.default_rng(seed).permutation(30)[:12]
    matrix = undirected(30, *map(list, zip(*graph.edges, strict=True)))
    found = zip(*near_pairs(matrix, vertices, furthest), strict=True)
    distances = dict(nx.all_pairs_shortest_path_length(graph, furthest))
    assert sorted(found) == [
        (i, j, 1 / distances[a][b])
        for i, a in enumerate(vertices)
        for j, b in enumerate(vertices)
        if i < j and b in distances[a]
    ]
