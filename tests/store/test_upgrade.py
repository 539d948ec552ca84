"""What earlier releases wrote, in `tests/data`.

`schema1.json` is the toy corpus as 0.1.0 built and reviewed it. `schema2.json` is the same of 0.2.0
for three short lists, with a sheet that it sent out. It took осел and осёл for one word.
"""

import json
from contextlib import nullcontext

import pytest
import toy
from support import ROOT, as_in_release, column, erase, load, snapshot, write

import wngraph
from wngraph import classifier
from wngraph.store.tables import NODE_LABELS


def restore(db, name):
    stored = json.loads((ROOT / "tests" / "data" / name).read_text(encoding="utf-8"))
    for labels, properties in stored["nodes"]:
        db.query("CREATE (n:$($labels)) SET n = $p", {"labels": labels, "p": properties})
    db.query(
        "UNWIND $edges AS e MATCH (a:$(e[0]) {id: e[1]}), (b:$(e[4]) {id: e[5]}) "
        "CREATE (a)-[r:$(e[2])]->(b) SET r = e[3]",
        stored,
    )
    return stored


def test_a_database_of_version_1_opens_whole_and_is_upgraded(db, tmp_path):
    stored = restore(db, "schema1.json")
    db.query("DROP CONSTRAINT wngraph_External_id IF EXISTS")
    assert wngraph.status(db).schema_version == 3
    wngraph.export_wordnet(db, "es", tmp_path / "es.tab")
    assert as_in_release(tmp_path / "es.tab") == stored["export"]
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


def test_decisions_of_version_2_stay_with_the_spelling_that_was_shown(db, tmp_path):
    stored = restore(db, "schema2.json")
    for lang, text in stored["exports"].items():
        assert as_in_release(wngraph.export_wordnet(db, lang, tmp_path / "a.tab").path) == text
    assert wngraph.explain(db, "fa", "رود خانه").synsets[0].review == "accept"
    [tag] = wngraph.tag_text(db, "togʻlar", "uz", engine="local")
    assert (tag.lemma, tag.synset) == ("togʻ", toy.ID["slope"])

    load(db, "translations", write(tmp_path / "ru.csv", stored["files"]["ru.csv"]), name="ru")
    wngraph.map_language(db, "ru")
    rows = wngraph.wordnet_rows(db, "ru")
    assert {row["word"]: toy.NAME[row["synset"]] for row in rows} == {
        "осел": "river", "осёл": "winter", "вода": "water", "деньги": "money", "заём": "loan",
    }  # fmt: skip
    assert [row["definition"] for row in rows if row["word"] == "вода"] == ["жидкость"]

    filled = stored["sheet"].replace("осёл,,", "осёл,reject,")
    assert wngraph.import_review(db, write(tmp_path / "sheet.csv", filled))["reject"] == 2
    assert {"осел", "осёл"} & {row["word"] for row in wngraph.wordnet_rows(db, "ru")} == {"осел"}


def test_an_upgrade_that_is_stopped_at_any_write_ends_the_same(db, monkeypatch):
    write_once, outcomes = db.write, []
    for allowed in (99, 1, 2, 3):
        erase(db)
        restore(db, "schema2.json")
        writes = iter(range(allowed))

        def write_or_stop(*arguments, writes=writes, **parameters):
            if next(writes, None) is None:
                raise KeyboardInterrupt
            return write_once(*arguments, **parameters)

        with monkeypatch.context() as patch:
            patch.setattr(db, "write", write_or_stop)
            with pytest.raises(KeyboardInterrupt) if outcomes else nullcontext():
                wngraph.status(db)
        assert wngraph.status(db).schema_version == 3
        outcomes.append(snapshot(db))
    assert all(outcome == outcomes[0] for outcome in outcomes)


def test_a_classifier_model_of_0_2_0_answers_as_it_did(tmp_path):
    uses = write(tmp_path / "new.csv", "id,word,text\na,ot,togʻda [[ot]]\nb,ot,qogʻozda [[ot]]\n")
    classifier.tag(ROOT / "tests" / "data" / "release-0.2.0.model", uses, tmp_path / "new.key")
    assert (tmp_path / "new.key").read_text() == "ot a horse\not b name\n"
