import socket

import py2neo
import pytest
from support import snapshot

import wngraph
from wngraph.errors import ServerError, StateError
from wngraph.store import schema, tables, writing


def test_a_wrong_password_names_the_address_and_not_the_password(server):
    uri = server.status().uri
    with wngraph.Database(uri, password="not-this") as db, pytest.raises(ServerError) as caught:
        wngraph.status(db)
    assert f"{uri} refused the username or password" in str(caught.value)
    assert "not-this" not in str(caught.value)


def test_an_unreachable_server_is_named():
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        uri = f"bolt://127.0.0.1:{closed.getsockname()[1]}"
        with pytest.raises(ServerError, match=f"cannot reach Neo4j at {uri}"):
            wngraph.status(wngraph.Database(uri))


def test_someone_elses_nodes_are_refused(db, manifest):
    db.query("CREATE (:Word {text: 'theirs'})")
    before = snapshot(db)
    with pytest.raises(StateError, match="Word nodes that are not wngraph's"):
        wngraph.load_sources(db, wngraph.read_manifest(manifest))
    assert snapshot(db) == before


def test_a_newer_schema_is_refused(db):
    db.query("CREATE (:WngraphSchema {version: $version})", {"version": schema.VERSION + 1})
    with pytest.raises(StateError, match="Upgrade wngraph"):
        wngraph.status(db)


def test_an_edge_without_its_end_is_an_error(loaded):
    with pytest.raises(StateError, match="only 0 of 1 MEMBER_OF"):
        writing.write_rows(loaded, tables.MEMBER_OF, [("en|n|bank", "no such set", True)])


def test_deletes_come_in_batches(loaded, monkeypatch):
    monkeypatch.setattr(writing, "_BATCH", 3)
    wngraph.unload(loaded, "spanish")
    assert loaded.value("MATCH (w:Word {lang: 'es'}) RETURN count(w)") == 0


def test_py2neo_reads_the_graph(loaded, server):
    graph = py2neo.Graph(server.status().uri, auth=("neo4j", server.password()))
    assert graph.nodes.match("Synset", name="river.n.01").first()["pos"] == "n"
