import pytest
from support import column, snapshot, write

import wngraph
from wngraph.errors import GdsMissingError
from wngraph.store import pages
from wngraph.wsd import batching

METHOD = "multilingual-graph"
READINGS = "MATCH (r:Reading)-->(page) RETURN [page.id, r.words, r.synsets] ORDER BY page.id"


def test_a_stopped_run_goes_on_where_it_stopped(loaded, monkeypatch):
    saved, save = [], pages.save_readings

    def save_until_stopped(db, run, readings):
        saved.extend(reading.page for reading in readings)
        save(db, run, readings)
        if len(saved) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(batching, "_PAGES_A_BATCH", 1)
    monkeypatch.setattr(pages, "save_readings", save_until_stopped)
    with pytest.raises(KeyboardInterrupt):
        wngraph.disambiguate(loaded, METHOD)
    assert column(loaded, "CALL gds.graph.list() YIELD graphName") == []
    assert [run.state for run in wngraph.status(loaded).runs] == ["unfinished"]

    assert wngraph.disambiguate(loaded, METHOD).state == "finished"
    assert saved == ["en:Bank", "en:River", "en:Season", "en:Zzz"]
    resumed = column(loaded, READINGS)
    wngraph.disambiguate(loaded, METHOD, force=True)
    assert column(loaded, READINGS) == resumed


def test_a_limit_takes_the_first_pages(loaded):
    run = wngraph.disambiguate(loaded, METHOD, limit=1)
    assert (run.state, run.pages) == ("limited", 1)
    assert column(loaded, "MATCH (p)-[:MENTIONS]->() RETURN DISTINCT p.name") == ["Bank"]


def test_a_killed_runs_projection_is_dropped_and_a_users_is_kept(loaded):
    for name in ("wngraph-batch-left", "mine"):
        loaded.query("RETURN gds.graph.project($name, 1, 2)", {"name": name})
    wngraph.disambiguate(loaded, METHOD)
    assert column(loaded, "CALL gds.graph.list() YIELD graphName") == ["mine"]
    loaded.query("CALL gds.graph.drop('mine') YIELD graphName")


def test_a_server_without_gds_is_left_alone_and_the_local_engine_works(own_home, manifest):
    write(own_home / "neo4j/conf/extra.conf", "dbms.security.procedures.allowlist=none\n")
    server = wngraph.ManagedServer(own_home)
    output = manifest.with_name("es.tab")
    with wngraph.Database(server.start().uri, password=server.password()) as db:
        with pytest.raises(GdsMissingError, match="--engine local"):
            wngraph.build(db, "es", output, manifest=manifest)
        assert not snapshot(db)
        assert wngraph.build(db, "es", output, manifest=manifest, engine="local").entries
