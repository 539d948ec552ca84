"""`tests/data/schema1.json` is the toy corpus as release 0.1.0 built and reviewed it."""

import json

import toy
from support import ROOT, column, load, write

import wngraph
from wngraph.store.tables import NODE_LABELS


def restore(db, stored):
    for labels, properties in stored["nodes"]:
        db.query("CREATE (n:$($labels)) SET n = $p", {"labels": labels, "p": properties})
    db.query(
        "UNWIND $edges AS e MATCH (a:$(e[0]) {id: e[1]}), (b:$(e[4]) {id: e[5]}) "
        "CREATE (a)-[r:$(e[2])]->(b) SET r = e[3]",
        stored,
    )


def test_a_database_of_version_1_opens_whole_and_is_upgraded(db, tmp_path):
    stored = json.loads((ROOT / "tests" / "data" / "schema1.json").read_text(encoding="utf-8"))
    restore(db, stored)
    db.query("DROP CONSTRAINT wngraph_External_id IF EXISTS")
    assert wngraph.status(db).schema_version == 3
    wngraph.export_wordnet(db, "es", tmp_path / "es.tab")
    assert (tmp_path / "es.tab").read_text(encoding="utf-8") == stored["export"]
    assert "ribera" in stored["export"]

    manifest = toy.write(tmp_path / "toy")
    files = wngraph.read_manifest(manifest)
    outcomes = wngraph.load_sources(db, [file for file in files if not file.format.revision])
    assert {each.outcome for each in outcomes} == {"unchanged"}
    assert wngraph.map_language(db, "es", "cosine").wsd not in {p["id"] for _, p in stored["nodes"]}

    outcomes = wngraph.load_sources(db, [file for file in files if file.format.revision])
    assert {each.outcome for each in outcomes} == {"replaced"}
    load(db, "wikipages", write(tmp_path / "t.tsv", "qid\ten\tde\nQ4022\tRiver\tFluss\n"))
    assert len(column(db, "SHOW CONSTRAINTS YIELD name")) == len(NODE_LABELS)
    assert len(column(db, "MATCH (a:Article)-->(:Wikipage {id: 'Q4022'}) RETURN a")) == 3
    assert "ribera" in {
        entry.word for entry in wngraph.build(db, "es", tmp_path / "es.tab").entries
    }
