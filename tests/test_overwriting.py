import pytest
from support import ROOT, fails, snapshot, succeeds, write

import wngraph
from wngraph import classifier, overwriting
from wngraph.errors import InputError

OWN_WORK = "word,synset,decision\nrío,river.n.01,accept\n"


def test_only_an_earlier_output_of_the_kind_is_replaced(loaded, tmp_path):
    wngraph.map_language(loaded, "es")
    suffixes = ["tab", "xml", "ttl", "nt", "jsonl", "csv", "graphml"]
    writers = {
        f"es.{s}": lambda *to, **how: wngraph.export_wordnet(loaded, "es", *to, **how)
        for s in suffixes
    }
    writers["es.html"] = lambda *to, **how: wngraph.write_report(loaded, "es", *to, **how)
    for name, write_to in writers.items():
        path = write(tmp_path / name, OWN_WORK)
        with pytest.raises(InputError, match="give --force"):
            write_to(path)
        assert path.read_text("utf-8") == OWN_WORK
        write_to(path, force=True)
        write_to(path)
    with pytest.raises(InputError, match="no export"):
        wngraph.build(loaded, "es", tmp_path / "es.html", format="tab")
    with pytest.raises(InputError, match="sources"):
        wngraph.export_wordnet(loaded, "es", tmp_path / "toy/french.csv", force=True)


@pytest.mark.parametrize("name", ["links.tsv", "links.sssom.tsv"])
def test_asking_to_link_again_replaces_no_foreign_file(loaded, tmp_path, name):
    path = write(tmp_path / name, OWN_WORK)
    with pytest.raises(InputError, match="give --overwrite"):
        wngraph.export_links(loaded, path, force=True)
    assert wngraph.export_links(loaded, path, overwrite=True) == wngraph.export_links(loaded, path)


def test_an_older_table_is_an_export_until_it_gets_a_column_of_the_users(tmp_path):
    header = (
        "\ufeffsynset,ili,lang,word,pos,confidence,synset_name,gloss,evidence,definition,example"
    )
    assert overwriting.EXPORT.recognises(write(tmp_path / "a.csv", header + "\r\n"))
    assert not overwriting.EXPORT.recognises(write(tmp_path / "a.csv", header + ",checked\r\n"))


def test_a_key_is_replaced_only_while_it_is_as_it_was_written(tmp_path):
    model, uses = tmp_path / "senses.model", ROOT / "examples/new_uses.csv"
    for _ in range(2):
        classifier.train(ROOT / "examples/senses.csv", model, encoder=False)
        classifier.tag(model, uses, tmp_path / "new.jsonl")
        classifier.tag(model, uses, key := tmp_path / "new.key")
    write(key, key.read_text("utf-8") + "crane 9 bird\n")
    with pytest.raises(InputError, match="labelled by people"):
        classifier.tag(model, uses, key)
    with pytest.raises(InputError, match="no classifier model"):
        classifier.train(ROOT / "examples/senses.csv", key, encoder=False)


def test_a_backup_replaces_nothing_unasked(tmp_path):
    with wngraph.Database(home=tmp_path) as db, pytest.raises(InputError, match="give --force"):
        wngraph.backup(db, write(tmp_path / "old.dump", "an earlier backup"))


def test_a_query_writes_only_if_asked_and_says_what_changed(db, cli_environment):
    db.query("CREATE (:Decision {id: 'a'})")
    before = snapshot(db)
    assert "give --write" in fails("query", "MATCH (d:Decision) DETACH DELETE d")
    fails("query", "MATCH (d:Decision) CALL (d) { DELETE d } IN TRANSACTIONS")
    assert snapshot(db) == before
    assert succeeds("query", "MATCH (d:Decision) DELETE d", "--write") == "1 nodes deleted\n"
