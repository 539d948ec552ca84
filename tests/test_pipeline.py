import pytest
import toy
from support import column, load, snapshot, write

import wngraph
from wngraph.errors import LanguageError

RESULTS = "MATCH (r:Reading) RETURN elementId(r) + r.id AS id ORDER BY id"
THESIS = {"method": "cosine", "wsd": "multilingual-graph"}


def test_a_second_build_and_a_second_language_reuse_the_work(db, manifest, tmp_path, caplog):
    first = wngraph.build(db, "es", tmp_path / "es.tab", manifest=manifest)
    readings = column(db, RESULTS)
    caplog.set_level("INFO", "wngraph")
    assert wngraph.build(db, "es", tmp_path / "es.tab", manifest=manifest).entries == first.entries
    assert "es is already mapped" in caplog.text
    french = wngraph.build(db, "fr", tmp_path / "fr.tab", manifest=manifest)
    assert (toy.ID["shore"], "rive") in [entry[:2] for entry in french.entries]
    assert "Disambiguating" not in caplog.text
    assert column(db, RESULTS) == readings


def test_a_build_uses_only_its_manifest(db, manifest, tmp_path):
    alone = wngraph.build(db, "es", tmp_path / "es.tab", manifest=manifest).entries
    load(db, "translations", write(tmp_path / "more.csv", "en,es\nwater,viene\nloan,venir\n"))
    load(db, "wordnet", write(tmp_path / "wn.tab", f"{toy.ID['lender']}\tspa:lemma\torilla\n"))
    db.query("MATCH (run:Run) SET run.state = 'stale'")
    assert wngraph.build(db, "es", tmp_path / "es.tab", manifest=manifest).entries == alone
    assert wngraph.build(db, "es", tmp_path / "es.tab").entries != alone


@pytest.mark.parametrize(("lang", "cause"), [("xx", "unknown language"), ("de", "es, fr")])
def test_a_language_that_cannot_be_built_changes_nothing(db, manifest, tmp_path, lang, cause):
    with pytest.raises(LanguageError, match=cause):
        wngraph.build(db, lang, tmp_path / "out.tab", manifest=manifest)
    assert not snapshot(db)


def test_a_small_language_builds_from_its_own_list_lemmas_and_stop_words(loaded, tmp_path):
    load(loaded, "translations", write(tmp_path / "qu.csv", "en,qu\nriver,mayu\nwater,kay\n"))
    load(loaded, "lemmas", write(tmp_path / "lemmas.csv", "form,lemma\nmayukuna,mayu\n"), lang="qu")
    load(loaded, "stopwords", write(tmp_path / "stop.txt", "kay\n"), lang="qu")
    pages = [
        {"en": ("Stream", "A river of water."), "qu": ("Yakucha", "Kay mayukuna.")},
        {"en": ("Cash", "Money."), "qu": ("Qullqi", "Qullqi.")},
    ]
    load(loaded, "wikipages", toy.write_pages(tmp_path / "qu.jsonl", pages), name="quechua")
    entries = wngraph.build(loaded, "qu", tmp_path / "qu.tab", **THESIS).entries
    assert [entry[:2] for entry in entries] == [(toy.ID["river"], "mayu")]
