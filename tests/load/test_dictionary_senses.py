from dataclasses import replace

import pytest
from support import column, load, read, succeeds, write

from wngraph.errors import InputError
from wngraph.load.rereading import read_again
from wngraph.readers.formats import FORMATS
from wngraph.store import dictionary_senses
from wngraph.store.sources import all_sources

DICTIONARY = """word,plural,pos,gloss,French gloss,definition,example,example translation,domain
kifi,kifaye,n,fish,poisson,"an animal, ""wet"" and cold",Na ci kifi.,I ate fish.,Animals
sauka,,,to climb.down; to land (of birds),,,,,
da,,conj,and,,,,,
tarwada,,n,k.o. fish,,,,,
Kano,,proper noun,,,,,,
"""


def test_senses_come_back_as_they_were_read(db, tmp_path):
    path = write(tmp_path / "hausa.csv", DICTIONARY)
    [loaded] = load(db, "translations", path, lang="ha")
    first, variant, *others = read(path, "bilingual", lang="ha")[0]
    stored = list(dictionary_senses.senses(db, loaded.source))
    assert [row.sense for row in stored] == [first, *others]
    assert list(dictionary_senses.variants(db, loaded.source)) == [variant]
    assert dictionary_senses.sense_at(db, [stored[0].node]) == {stored[0].node: first}
    assert (loaded.source.senses, loaded.source.variants) == (5, 1)
    members = "MATCH (w)-[:MEMBER_OF {head: false}]->({name: 'sauka'}) RETURN w.id ORDER BY w.id"
    assert column(db, members) == ["en|v|climb down", "en|v|land"]


def test_each_language_of_a_sheet_is_a_source_but_a_wrong_code_is_replaced(db, tmp_path):
    sheet = write(tmp_path / "sheet.csv", "en,yo,ee\ndog,ajá,avu\n")
    single = write(tmp_path / "single.csv", "word,gloss\navu,dog\n")
    for path in (sheet, single):
        load(db, "translations", path, lang="yo")
    assert load(db, "translations", sheet, lang="ee")[0].outcome == "loaded"
    assert load(db, "translations", sheet, lang="en,yo")[0].source.name == "sheet"
    assert load(db, "translations", single, lang="ee")[0].outcome == "replaced"


def test_an_encoding_is_asked_for_and_the_first_senses_are_shown(db, cli_environment, tmp_path):
    path = tmp_path / "list.csv"
    path.write_bytes("en,pl\nto fish,łowić\n".encode("cp1250"))
    with pytest.raises(InputError, match=r"line 2.*--encoding"):
        load(db, "translations", path)
    shown = succeeds("load", "translations", path, "--encoding", "cp1250").splitlines()
    assert shown[0] == "list: 1 sense of pl"
    assert shown[2].split() == ["2", "łowić", "not", "given", "to", "fish"]


def test_what_an_older_reader_read_is_read_again_if_its_file_is_as_it_was(
    db, tmp_path, monkeypatch
):
    paths = [write(tmp_path / f"{name}.csv", f"to walk,{name}\n") for name in ("puriy", "riy")]
    with monkeypatch.context() as patch:
        patch.setitem(FORMATS, "bilingual", replace(FORMATS["bilingual"], revision=0))
        for path in paths:
            load(db, "translations", path, lang="en,qu")
    db.write("MATCH (s:Source) REMOVE s.reader_revision, s.lang, s.senses, s.code, s.line_sample")
    write(paths[1], "to go,riy\n")
    assert read_again(db, all_sources(db))
    assert [(s.name, s.senses, s.lang) for s in all_sources(db)] == [
        ("puriy", 1, "en,qu"),
        ("riy", 0, None),
    ]
    assert not read_again(db, all_sources(db))
