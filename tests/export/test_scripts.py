"""One export has one script, and says the language as its user named it."""

import csv

import pytest
from support import load, succeeds, write
from toy import ID, write_wordnet

import wngraph
from wngraph.errors import StateError

LATIN = {"reka": "river", "voda": "water", "novac": "money", "zima": "winter"}
CYRILLIC = {"река": "river", "вода": "water", "новац": "money"}


def load_list(db, tmp_path, lang, words):
    write_wordnet(tmp_path / "wordnet")
    load(db, "wordnet", tmp_path / "wordnet")
    rows = "".join(f"{word},{gloss},n\n" for word, gloss in words.items())
    load(db, "translations", write(tmp_path / "list.csv", f"word,gloss,pos\n{rows}"), lang=lang)


def words(exported):
    return {entry.word for entry in exported.entries}


def test_every_command_agrees_on_the_script(db, tmp_path, cli_environment):
    load_list(db, tmp_path, "sr", LATIN | CYRILLIC)
    built = wngraph.build(db, "sr", tmp_path / "sr.xml")
    assert words(built) == set(CYRILLIC)
    assert "4 words" in built.other_scripts
    assert "sr-Latn" in built.other_scripts
    assert built.account.causes == {"not in the Cyrillic script": 4}
    report = wngraph.write_report(db, "sr", tmp_path / "sr.html").read_text(encoding="utf-8")
    assert built.other_scripts in report
    explained = wngraph.explain(db, "sr", "reka")
    assert "Cyrillic" in explained.left_out
    assert not any(each.accepted for each in explained.synsets)
    assert explained.entries[0].reason.startswith("not in the Cyrillic script")
    assert wngraph.explain(db, "sr-Latn", "reka").synsets[0].accepted

    latin = wngraph.build(db, "sr-Latn", tmp_path / "sr.xml")
    assert (words(latin), latin.run.id) == (set(LATIN), built.run.id)
    assert 'language="sr-Latn"' in latin.path.read_text(encoding="utf-8")
    assert "Left out" not in succeeds("export", "sr", "-o", tmp_path / "all.tab", "--all-scripts")
    assert (tmp_path / "all.tab").read_text(encoding="utf-8").count(":lemma") == 7
    with pytest.raises(StateError, match="not in the Greek script"):
        wngraph.export_wordnet(db, "sr-Grek", tmp_path / "sr.tab")

    wngraph.export_review(db, "sr-Latn", tmp_path / "sheet.csv", limit=4)
    with (tmp_path / "sheet.csv").open(encoding="utf-8-sig") as sheet:
        assert {row["word"] for row in csv.DictReader(sheet)} == set(LATIN)
    rows = f"word,synset,decision\nreka,{ID['river']},accept\nνερό,{ID['water']},add\n"
    wngraph.import_review(db, write(tmp_path / "done.csv", rows), "sr-Latn")
    assert words(wngraph.export_wordnet(db, "sr", tmp_path / "sr.tab")) == {*CYRILLIC, "νερό"}

    db.query("MATCH (run:Run) REMOVE run.scripts")  # As release 0.2.0 stored it.
    assert len(words(wngraph.export_wordnet(db, "sr", tmp_path / "sr.tab"))) == 8


def test_a_standard_variety_is_exported_under_the_code_asked_for(db, tmp_path):
    load_list(db, tmp_path, "swh", {"mto": "river"})
    for code, written in [("swh", "swh"), ("sw", "swa")]:
        text = wngraph.build(db, code, tmp_path / "sw.tab").path.read_text(encoding="utf-8")
        assert f"{ID['river']}\t{written}:lemma\tmto" in text
