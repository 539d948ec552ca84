"""A result depends on its sources, its settings and the code that made it."""

import re
import shlex
from dataclasses import replace

import pytest
import toy
from support import column, erase, load, snapshot, succeeds, write

import wngraph
from wngraph import code_versions
from wngraph.errors import StateError
from wngraph.mapping import runner
from wngraph.readers.formats import FORMATS
from wngraph.store import pages

MORE_PAGES = [{"en": ("Winter", "The cold season."), "es": ("Invierno", "La estación fría.")}]
READINGS = "MATCH (r:Reading) RETURN elementId(r) + r.id AS id ORDER BY id"
SAME = "yaku,n,water\nmayu,n,river\n"
SHEET = "word,synset,decision\nmayu,river.n.01,reject\npirqa,sea_wall.n.01,add\n"
UNEDITED = "MATCH (:Word {name: 'yaku'})-[link:MAPPED_TO]->() RETURN elementId(link)"


def words(db, lang="es"):
    return {row["word"] for row in wngraph.wordnet_rows(db, lang)}


def upgrade(monkeypatch, *codes):
    for code in codes:
        monkeypatch.setitem(vars(code), "version", "later")


def interrupt(*_, **__):
    raise KeyboardInterrupt


def test_a_new_list_is_never_passed_over(loaded, cli_environment, tmp_path):
    wngraph.build(loaded, "es", tmp_path / "es.tab", exclude=["french"])
    load(loaded, "translations", write(tmp_path / "more.csv", "en,es\nsea wall,dique\n"))
    for use in (
        words,
        lambda db: wngraph.explain(db, "es", "río"),
        lambda db: wngraph.Tagger(db, "es"),
    ):
        with pytest.raises(StateError, match="was made before more was loaded") as refusal:
            use(loaded)
    succeeds(*shlex.split(re.search("`wngraph (.*?)`", str(refusal.value))[1]))
    assert "dique" in words(loaded)
    assert "french" not in wngraph.export_wordnet(loaded, "es", tmp_path / "es.tab").run.sources


def test_new_pages_are_read_by_map_and_linked_by_export(loaded, tmp_path):
    wngraph.disambiguate(loaded, damping=0.6)
    before, linked = wngraph.map_language(loaded, "es"), wngraph.link_synsets(loaded)
    load(loaded, "wikipages", toy.write_pages(tmp_path / "more.jsonl", MORE_PAGES))
    with pytest.raises(StateError, match="run `wngraph map es`"):
        words(loaded)
    assert wngraph.map_language(loaded, "es").pages == before.pages + 1
    wngraph.export_wordnet(loaded, "es", tmp_path / "es.xml")
    runs = {run.step: run for run in wngraph.status(loaded).runs}
    assert runs["disambiguate"].options == {"damping": 0.6}
    assert set(runs["link"].sources) == {*linked.sources, "more"}


def test_another_languages_list_leaves_a_small_wordnet_current(db, tmp_path):
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wordnet"))
    load(db, "translations", write(tmp_path / "qu.csv", "en,qu\nriver,mayu\n"))
    wngraph.map_language(db, "qu")
    load(db, "translations", write(tmp_path / "ay.csv", "en,ay\nriver,jawira\n"))
    assert words(db, "qu") == {"mayu"}


def test_newer_code_exports_what_is_stored_and_then_redoes_it(loaded, monkeypatch, caplog):
    first, before, readings = (
        wngraph.map_language(loaded, "es"),
        words(loaded),
        column(loaded, READINGS),
    )
    upgrade(monkeypatch, code_versions.READINGS, code_versions.MAPPING)
    assert words(loaded) == before
    assert "`wngraph map es` redoes it" in caplog.text
    assert wngraph.map_language(loaded, "es").id != first.id
    assert set(column(loaded, READINGS)).isdisjoint(readings)
    assert len(wngraph.status(loaded).runs) == 2


def test_a_newer_reader_rewrites_only_what_it_reads_otherwise(loaded, monkeypatch):
    first = wngraph.map_language(loaded, "es")
    upgrade(monkeypatch, code_versions.ROWS)
    assert wngraph.map_language(loaded, "es").id == first.id
    assert {source.code for source in wngraph.status(loaded).sources} == {"later"}

    old = FORMATS["buchmeier"]
    mended = replace(old, read=lambda file: (s for s in old.read(file) if s.head != "river"))
    monkeypatch.setitem(FORMATS, "buchmeier", mended)
    monkeypatch.setitem(vars(code_versions.ROWS), "version", "later still")
    assert wngraph.map_language(loaded, "es").recipe != first.recipe
    assert not column(loaded, "MATCH (:Word {name: 'río'})-[:MEMBER_OF]->(set) RETURN set")


def test_a_codes_version_follows_its_files(tmp_path):
    weights = write(tmp_path / "step" / "weights.py", "PRIOR = 0.5")
    before = code_versions.Code((str(weights.parent),)).version
    write(weights.parent / "__pycache__" / "weights.pyc", "")
    assert code_versions.Code((str(weights.parent),)).version == before
    write(weights, "PRIOR = 0.6")
    assert code_versions.Code((str(weights.parent),)).version != before


def test_a_finished_run_stays_until_its_replacement_has_finished(loaded, monkeypatch):
    wngraph.map_language(loaded, "es")
    before, readings = words(loaded), column(loaded, READINGS)
    with monkeypatch.context() as patch:
        patch.setattr(pages, "save_readings", interrupt)
        patch.setattr(runner, "save_choices", interrupt)
        with pytest.raises(KeyboardInterrupt):
            wngraph.disambiguate(loaded, force=True)
        with pytest.raises(KeyboardInterrupt):
            wngraph.map_language(loaded, "es", force=True)
    assert (words(loaded), column(loaded, READINGS)) == (before, readings)

    wngraph.disambiguate(loaded, force=True)
    assert len(column(loaded, READINGS)) == len(readings)
    assert set(column(loaded, READINGS)).isdisjoint(readings)
    assert wngraph.explain(loaded, "es", "orilla").synsets[0].pages == ["River"]
    wngraph.map_language(loaded, "es", force=True)
    assert words(loaded) == before
    assert [run.state for run in wngraph.status(loaded).runs] == ["finished", "finished"]


def test_a_list_that_was_edited_is_loaded_again_but_not_another_in_its_place(db, tmp_path, caplog):
    def built():
        return {entry.word for entry in wngraph.build(db, "qu", tmp_path / "qu.tab").entries}

    load(db, "wordnet", toy.write_wordnet(tmp_path / "wordnet"))
    path = write(tmp_path / "qu.csv", "en,qu\nriver,mayo\nwater,yaku\n")
    load(db, "translations", path)
    assert built() == {"mayo", "yaku"}
    write(path, "en,qu\nriver,mayu\nwater,yaku\nmoney,qullqi\n")
    assert built() == {"mayu", "yaku", "qullqi"}
    write(path, "en,qu\nwinter,chiri\n")
    assert built() == {"mayu", "yaku", "qullqi"}
    assert "quite another file" in caplog.text


def test_a_mapping_after_an_edit_stores_what_a_fresh_one_would(db, tmp_path):
    def stored(*lists):
        erase(db)
        load(db, "wordnet", toy.write_wordnet(tmp_path / "wordnet"))
        for rows in lists:
            load(db, "translations", write(tmp_path / "qu.csv", f"qu,pos,en\n{SAME}{rows}"))
            run = wngraph.map_language(db, "qu")
            wngraph.import_review(db, write(tmp_path / "sheet.csv", SHEET), "qu")
            kept.append(column(db, UNEDITED))
        rows = (row.replace(run.id, "") for row in snapshot(db).elements())
        # A decision's time, and the mark of the latest one, differ from run to run.
        rows = (re.sub(r'\d{4}-\d\d-\d\dT[\d:.]+|"decisions": "\w+"', "", row) for row in rows)
        return sorted(row for row in rows if not row.startswith('[["Run"]'))

    kept = []
    before = "qata,n,slope\npuna,n,k.o. land\npukyu,n,spring\nrit'i,n,snow\n"
    after = "qata,n,bank (of river)\npuna,n,k.o. slope\nchiri,n,winter\nrit'i,n,snow\n"
    assert stored(before, after) == stored(after)
    assert kept[0] == kept[1] != []
