import pytest
from support import read, write

from wngraph.errors import InputError
from wngraph.readers.records import Definition, Example, Gap, Sense


def test_omw_rows_are_dispatched_on_their_type(tmp_path):
    path = write(
        tmp_path / "wn.tab",
        "# Toy\tita\t-\tCC0\n"
        "00000123-s\tita:lemma\tgelido\n"
        "00000123-a\tita:def\t0\tmolto freddo\n"
        "00000123-a\tita:exe\t0\tun vento gelido\n"
        "00000123-a\tita:count\tgelido\t3\n"
        "00000200-n\tita:lemma\tGAP!\n"
        "00000300-n\tita:lemma\tPSEUDOGAP!\n",
    )
    records, skipped = read(path, "omw")
    assert records == [
        Sense("gelido", "it", "00000123-a", 2),
        Definition("00000123-a", "it", "molto freddo", 3),
        Example("00000123-a", "it", "un vento gelido", 4),
        Gap("00000200-n", "it", 6),
        Gap("00000300-n", "it", 7),
    ]
    assert skipped == {"rows of type count": 1}


def test_the_chinese_particle_mark_is_removed(tmp_path):
    path = write(tmp_path / "wn.tab", "00000123-a\tcmn:lemma\t冷+的\n")
    assert read(path, "omw")[0] == [Sense("冷的", "zh", "00000123-a", 1)]


def test_a_broken_omw_row_is_named(tmp_path):
    path = write(tmp_path / "wn.tab", "00000123-a\tita:lemma\tfreddo\n0000012\n")
    with pytest.raises(InputError, match="line 2: expected a synset id"):
        read(path, "omw")


def test_ili_placeholders_and_repeats_join_nothing(tmp_path):
    rows = "i1\t00000100-n\nin\t00000200-n\n\t00000300-n\ni1\t00000400-n\ni2\t00000500-s\n"
    records, skipped = read(write(tmp_path / "ili.tab", rows), "ili")
    assert [record[:2] for record in records] == [("00000100-n", "i1"), ("00000500-a", "i2")]
    assert skipped == {"synsets without an ILI id": 2, "repeated ILI ids": 1}


def test_a_links_table_s_columns_are_known_by_other_names_or_named_as_unknown(tmp_path):
    row = "\n02121620-n,a pet that purrs,Q146\n"
    [link], skipped = read(write(tmp_path / "a.csv", "WN synset,note,Wikidata QID" + row), "links")
    assert (link.synset, link.target[-5:]) == ("02121620-n", "/Q146")
    assert skipped == {"cells of the unused column “note”": 1}
    with pytest.raises(InputError, match="line 1: these columns are unknown: 'a', 'b', 'c'"):
        read(write(tmp_path / "b.csv", "a,b,c" + row), "links")
