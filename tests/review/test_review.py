import openpyxl
import pytest
import toy
from hypothesis import given
from hypothesis import strategies as st
from support import column, load, snapshot, succeeds, write

import wngraph
from wngraph.errors import InputError
from wngraph.review import sheets

HEADER = "word,synset,decision,definition,example\n"


@pytest.fixture
def mapped(loaded):
    wngraph.map_language(loaded, "es")
    return loaded


def lines(db, tmp_path, **options):
    path = wngraph.export_wordnet(db, "es", tmp_path / "es.tab", **options).path
    return {line for line in path.read_text("utf-8").splitlines() if line[0] != "#"}


def decide(db, tmp_path, rows):
    return wngraph.import_review(db, write(tmp_path / "sheet.csv", HEADER + rows), "es")


def test_decisions_win_and_survive_reloading_and_rebuilding(mapped, manifest, tmp_path):
    before = lines(mapped, tmp_path)
    counts = decide(
        mapped,
        tmp_path,
        f"río,{toy.ID['river']},Reject\nagua,water.n.01,,un líquido,Bebo agua.\n"
        "orilla,bank.n.02,accept\nRompeolas,sea_wall.n.01,add\nbanco,bank.n.02,\n",
    )
    assert counts == {
        "reject": 1,
        "accept": 1,
        "add": 1,
        "definition": 1,
        "example": 1,
        "undecided": 1,
    }
    wanted = before - {f"{toy.ID['river']}\tspa:lemma\trío"} | {
        f"{toy.ID['lender']}\tspa:lemma\torilla",
        f"{toy.ID['wall']}\tspa:lemma\tRompeolas",
        f"{toy.ID['water']}\tspa:def\t0\tun líquido",
        f"{toy.ID['water']}\tspa:exe\t0\tBebo agua.",
    }
    assert lines(mapped, tmp_path) == wanted != before
    for source in sorted(wngraph.status(mapped).sources, key=lambda s: s.format == "wndb"):
        wngraph.unload(mapped, source.name)
    wngraph.build(mapped, "es", tmp_path / "es.tab", manifest=manifest)
    assert lines(mapped, tmp_path) == wanted
    assert not any(line.endswith("\trío") for line in lines(mapped, tmp_path, min_confidence=0))
    wngraph.map_language(mapped, "es", "cosine")
    assert column(mapped, "MATCH (:Word {name: 'río'})-[:MAPPED_TO]->(s) RETURN s.id") == []


def test_undo_gives_the_mappings_own_answer_back(mapped, tmp_path):
    before = wngraph.export_wordnet(mapped, "es", tmp_path / "es.tab", min_confidence=0).entries
    rows = "río,river.n.01,{}\nagua,water.n.01,{}\ndique,sea_wall.n.01,{}\n"
    decide(mapped, tmp_path, rows.format("reject", "accept", "add"))
    decide(mapped, tmp_path, rows.format("accept", "reject", "reject"))
    decide(mapped, tmp_path, rows.format("undo", "undo", "undo"))
    assert (
        wngraph.export_wordnet(mapped, "es", tmp_path / "es.tab", min_confidence=0).entries
        == before
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("río,river.n.01,maybe", "line 3: the decision 'maybe'"),
        ("río,river.n.09,accept", "line 3: no synset is 'river.n.09'"),
        ("1-Mar,river.n.01,accept", "a spreadsheet may have changed it"),
        ("agua,water.n.01,accept", "contradicts line 2"),
    ],
)
def test_one_bad_row_stores_nothing(mapped, tmp_path, row, cause):
    before = snapshot(mapped)
    with pytest.raises(InputError, match=cause):
        decide(mapped, tmp_path, f"agua,water.n.01,reject\n{row}\n")
    assert snapshot(mapped) == before


def test_a_workbook_goes_out_as_text_and_comes_back(loaded, cli_environment, tmp_path):
    load(loaded, "translations", write(tmp_path / "odd.tsv", "en\tes\nwinter\t=1+1\n"))
    wngraph.map_language(loaded, "es")
    path = tmp_path / "sheet.xlsx"
    succeeds("review", "export", "es", "-o", path)
    book = openpyxl.load_workbook(path)
    [row] = [
        row
        for row in book.active.iter_rows()
        if row[0].value == "=1+1" and row[5].value == "winter.n.01"
    ]
    assert row[0].data_type == "s"
    row[1].value = "reject"
    book.save(path)
    with pytest.raises(InputError, match="may hold decisions"):
        wngraph.export_review(loaded, "es", path)
    assert "reject: 1" in succeeds("review", "import", path)
    wngraph.export_review(loaded, "es", tmp_path / "next.csv")
    assert not [
        cells
        for _, cells in sheets.read(tmp_path / "next.csv", "word")
        if cells[::5][:2] == ["=1+1", "winter.n.01"]
    ]


CELLS = st.text("=+-@'\",;é水a1 ", min_size=1, max_size=6).map(str.strip).filter(bool)


@pytest.mark.parametrize("suffix", sheets.SUFFIXES)
@given(st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=1, max_size=3))
def test_any_cell_survives_and_none_is_a_formula(tmp_path, suffix, rows):
    path = tmp_path / f"sheet{suffix}"
    sheets.write(path, {"a": 5, "b": 5, "c": 5}, rows, ("b", ["x"]))
    assert [cells for _, cells in sheets.read(path, "a")] == [["a", "b", "c"], *rows]
    if suffix != ".xlsx":
        assert all(cell[0] not in "=+-@" for _, cells in sheets.read_rows(path) for cell in cells)


def test_explain_shows_both_sides_and_what_is_behind_them(loaded, cli_environment, tmp_path):
    table = "bank {n} (edge of a river) :: rive\n"
    load(loaded, "translations", write(tmp_path / "en-fr-enwiktionary.txt", table))
    wngraph.map_language(loaded, "es")
    found = {
        toy.NAME[reason.synset]: reason
        for reason in wngraph.explain(loaded, "es", "Orilla").synsets
    }
    assert (found["shore"].accepted, found["lender"].accepted) == (True, False)
    assert found["shore"].tables == ["bank (edge of a river) in spanish"]
    assert (found["shore"].votes, found["shore"].pages) == (["fr:rive"], ["River"])
    assert wngraph.explain(loaded, "es", "río").synsets[0].titles == ["River"]
    printed = succeeds("explain", "es", "orilla")
    assert printed.index("accepted  bank.n.01") < printed.index("rejected  bank.n.02")


def test_diff_lists_what_changed(tmp_path):
    old = write(tmp_path / "old.tab", "00000100-n\tspa:lemma\tcosa\n00000200-n\tspa:lemma\tsuelo\n")
    new = write(
        tmp_path / "new.tab", "00000200-n\tspa:lemma\ttierra\n00000100-n\tspa:lemma\tcosa\n"
    )
    assert succeeds("diff", old, new).splitlines() == [
        "-\t00000200-n\tlemma\tsuelo",
        "+\t00000200-n\tlemma\ttierra",
        "1 added, 1 removed, 1 unchanged",
    ]


def test_the_report_is_one_page_that_keeps_words_as_text(mapped, tmp_path):
    load(mapped, "wordnet", write(tmp_path / "core.tab", f"{toy.ID['river']}\n{toy.ID['icy']}\n"))
    decide(mapped, tmp_path, "<script>x</script>,sea_wall.n.01,add\n")
    page = wngraph.write_report(mapped, "es", tmp_path / "es.html").read_text("utf-8")
    assert r"\u003cscript>x\u003c/script>" in page
    assert page.count("</script>") == 2
    assert "have no word: 1 of 2" in page
    assert '"missing":[["icy.s.01"' in page
    assert "src=" not in page


def test_a_workbook_stays_whole_with_characters_that_xml_cannot_hold(tmp_path):
    path = tmp_path / "sheet.xlsx"
    sheets.write(path, {"word": 9}, [["in\ufffeja\x01"]], ("word", ["a"]))
    assert [cells for _, cells in sheets.read(path, "word")] == [["word"], ["inja"]]
