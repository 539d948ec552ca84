import gzip
import json

import pytest
import toy
from support import column, load, snapshot, write

import wngraph
from wngraph.errors import InputError, StateError

AWKWARD = 'l\'été "x"\\'


def test_the_graph_has_the_documented_shape(loaded):
    [row] = loaded.query(
        "MATCH (:Word {name: 'rive', lang: 'fr', pos: 'n'})-[sense:SENSE]->(s)-[:HYPERNYM]->(h) "
        "RETURN sense.source AS source, s.name AS name, s.gloss AS gloss, h.name AS hypernym"
    )
    assert list(row.values()) == ["wn-data-fra", "bank.n.01", "land beside a river", "slope.n.01"]
    members = "MATCH (w)-[:MEMBER_OF]->(:TranslationSet {gloss: 'edge of a river'}) RETURN w.name"
    assert sorted(column(loaded, members)) == ["bank", "orilla"]
    articles = "MATCH (a:Article)-[:VERSION_OF]->(:Wikipage {name: 'River'}) RETURN a.name"
    assert sorted(column(loaded, articles)) == ["River", "Rivière", "Río"]
    assert wngraph.status(loaded).schema_version == 3


def test_the_importer_and_bolt_give_one_graph(db, manifest, own_home):
    folder = manifest.parent
    page = {"title": AWKWARD, "text": f"one,\n{AWKWARD}", "links": [AWKWARD, "a;b"]}
    write(folder / "odd.jsonl", json.dumps({"id": "Q1", "articles": {"fr": page}}))
    write(folder / "odd.tsv", f"en\tfr\nsummer\t{AWKWARD}\n")
    write(folder / "ili.tab", f"i1\t{toy.ID['river']}\n")
    write(folder / "core.tab", f"{toy.ID['water']}\n")
    write(folder / "links.tsv", "qid\ten\tde\nQ4022\tRiver\tFluss\n")
    more = {"wikipages": ["odd.jsonl", "links.tsv"], "translations": ["odd.tsv"]}
    more["wordnet"] = ["ili.tab", "core.tab"]
    entries = "".join(f'[[{kind}]]\npath = "{p}"\n' for kind, ps in more.items() for p in ps)
    files = wngraph.read_manifest(write(manifest, toy.MANIFEST + entries))

    wngraph.load_sources(db, files)
    with wngraph.Database(home=own_home) as managed:
        first = managed.server.start().pid
        wngraph.load_sources(managed, files)
        assert managed.server.status().pid != first, "the offline importer restarts the server"
        assert snapshot(managed) == snapshot(db)
        constraints = "SHOW CONSTRAINTS YIELD name RETURN name ORDER BY name"
        assert column(managed, constraints) == column(db, constraints) != []
    assert column(db, "MATCH (w:Word {name: $name}) RETURN w.lang", name=AWKWARD) == ["fr"]
    assert column(db, "MATCH (p:Wikipage {name: 'River'}) RETURN count(p)") == [1]


def test_loading_twice_changes_nothing(loaded, manifest):
    before = snapshot(loaded)
    again = wngraph.load_sources(loaded, wngraph.read_manifest(manifest))
    assert {each.outcome for each in again} == {"unchanged"}
    assert snapshot(loaded) == before


def test_a_changed_source_replaces_its_rows_and_makes_results_stale(loaded, manifest, tmp_path):
    wngraph.build(loaded, "es", tmp_path / "es.tab")
    french = write(manifest.parent / "french.csv", "en,fr,pos\nslope,pente,n\n")
    assert [each.outcome for each in load(loaded, "translations", french)] == ["replaced"]
    members = "MATCH (w {lang: 'fr'})-[:MEMBER_OF]->() RETURN w.name"
    assert column(loaded, members) == ["pente"]
    assert column(loaded, "MATCH (:Word {name: 'rive'})-[r]->() RETURN type(r)") == ["SENSE"]
    assert {run.state for run in wngraph.status(loaded).runs} == {"stale"}
    with pytest.raises(StateError, match="stale"):
        wngraph.export_wordnet(loaded, "es", tmp_path / "es.tab")


def test_unloading_undoes_loading(loaded, tmp_path):
    before = snapshot(loaded)
    load(loaded, "translations", write(tmp_path / "de.csv", "en,de,pos\nbank,Ufer,n\n"))
    load(loaded, "wordnet", write(tmp_path / "wn.tab", f"{toy.ID['shore']}\tdeu:lemma\tUfer\n"))
    load(loaded, "wikipages", write(tmp_path / "t.tsv", "en\tde\nRiver\tFluss\nDog\tHund\n"))
    assert snapshot(loaded) != before
    for name in ("de", "wn", "t"):
        wngraph.unload(loaded, name)
    assert snapshot(loaded) == before


def test_english_wordnet_is_not_pulled_from_under_others(loaded):
    with pytest.raises(StateError, match="wn-data-fra hang on"):
        wngraph.unload(loaded, "wordnet")
    with pytest.raises(StateError, match="Did you mean spanish"):
        wngraph.unload(loaded, "spansh")


def test_one_truncated_file_leaves_the_database_as_it_was(loaded, tmp_path):
    before = snapshot(loaded)
    write(tmp_path / "a.csv", "en,de\ndog,Hund\n")
    rows = "en,it\n" + "".join(f"word{n},parola{n}\n" for n in range(30_000))
    (tmp_path / "b.csv.gz").write_bytes(gzip.compress(rows.encode())[:-500])
    with pytest.raises(InputError, match=r"b\.csv\.gz: the file is truncated"):
        load(loaded, "translations", tmp_path / "?.csv*")
    assert snapshot(loaded) == before


def test_unusable_rows_are_counted_and_twins_are_one(loaded, tmp_path):
    wall = toy.ID["wall"]
    words = ["sea_wall", "sea wall", "sea wall ", "Sea wall", "x" * 9000]
    rows = "".join(f"{wall}\tdeu:lemma\t{word}\n" for word in words)
    path = write(tmp_path / "wn.tab", rows + "99999999-n\tdeu:lemma\tNichts\n")
    [result] = load(loaded, "wordnet", path)
    assert result.source.skipped == [
        "2 repeated rows (first at line 2)",
        "1 rows with a word or title over 1000 bytes (first at line 5)",
        "1 rows that name no synset of the English WordNet (first at line 6)",
    ]
    german = "MATCH (w:Word {lang: 'de'}) RETURN w.name ORDER BY w.name"
    assert column(loaded, german) == ["Sea wall", "sea wall"]
    assert wngraph.status(loaded).counts["Synset"] == len(toy.SYNSETS)


def test_releases_are_crossed_by_ili_and_never_mixed(db, tmp_path):
    ours = write(tmp_path / "ours.tab", f"i7\t{toy.ID['river']}\n")
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wn31", release="3.1"), ili=ours)
    german = write(tmp_path / "de.tab", f"{toy.ID['money']}\tdeu:lemma\tFluss\n")
    with pytest.raises(InputError, match=r"3\.0's and the database has WordNet 3\.1"):
        load(db, "wordnet", german)
    load(db, "wordnet", german, ili=write(tmp_path / "theirs.tab", f"i7\t{toy.ID['money']}\n"))
    assert column(db, "MATCH (:Word {name: 'Fluss'})-->(s) RETURN s.name") == ["river.n.01"]
    with pytest.raises(InputError, match="holds one release"):
        load(db, "wordnet", toy.write_wordnet(tmp_path / "wn30"))
