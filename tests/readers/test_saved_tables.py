"""Tables as spreadsheets, chats and people leave them: read alike, or with a message."""

import pytest
from openpyxl import Workbook
from support import read, write

from wngraph.errors import InputError
from wngraph.readers.formats import format_of
from wngraph.review import sheets

PAIRS = "mto\triver\nmaji\twater\nkweli\tTRUE\nmtoto\tchild\n"
FORMS = "ID,Language_ID,Parameter_ID,Form\n1,swh,river,mto\n"


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        (f"```tsv\n{PAIRS}```\n", {}),
        ("sep=;\n" + PAIRS.replace("\t", ";"), {}),
        (f"My words\n\n{PAIRS}", {"rows above the first pair": 1}),
        (PAIRS.replace("\n", "\tchecked\n"), {"cells of the unused column 3": 4}),
    ],
)
def test_a_list_without_a_header_gains_no_words(tmp_path, text, skipped):
    senses, counted = read(write(tmp_path / "list.txt", text), "bilingual", lang="sw")
    assert [(each.headword, each.glosses["en"], each.definitions) for each in senses] == [
        (*line.lower().split("\t"), {}) for line in PAIRS.splitlines()
    ]
    assert counted == skipped


def test_a_guessed_column_is_named(tmp_path, caplog):
    path = write(tmp_path / "list.csv", "mto,river,a large stream\nmaji,water,a clear liquid\n")
    assert read(path, "bilingual", lang="sw")[0][0].definitions == {"en": "a large stream"}
    assert "column 3 is read as definitions in en" in caplog.text


def test_a_lemma_table_is_not_read_backwards_in_silence(tmp_path, caplog):
    rows = "ir\tfue\tV\nir\tvoy\tV\nir\tiba\tV\ncasa\tcasas\tN\n"
    with pytest.raises(InputError, match="head the columns `lemma` and `form`"):
        read(write(tmp_path / "a.tsv", rows), "lemmas", lang="es")
    forms, skipped = read(write(tmp_path / "a.tsv", f"Lemma\tForm\n{rows}"), "lemmas", lang="es")
    assert (forms[0], skipped) == (("es", "fue", "ir"), {"cells of the unused column 3": 4})
    assert not caplog.text
    read(write(tmp_path / "a.tsv", "casa\tcasas\n"), "lemmas", lang="es")
    assert "lemmas seem to come first" in caplog.text


@pytest.mark.parametrize(
    ("text", "words", "skipped"),
    [
        ("My list\nWord,Note\nel,checked\nla,\n", "el la", 2),
        ("the\nword\nof\n", "the word of", 0),
        ("the, word, of\n", "the word of", 0),
    ],
)
def test_a_stop_list_may_have_a_header(tmp_path, text, words, skipped):
    found, counted = read(write(tmp_path / "stop.csv", text), "stopwords", lang="es")
    assert ([each.form for each in found], sum(counted.values())) == (words.split(), skipped)


def test_a_cldf_table_is_never_read_as_another(tmp_path):
    path = write(tmp_path / "FORMS.CSV", FORMS.replace("Language_ID", "language id"))
    assert format_of(path, "translations").name == "cldf"
    assert [(each.headword, each.lang) for each in read(path, "cldf")[0]] == [("mto", "sw")]
    for text in (FORMS.replace(",", ";"), f"My forms\n{FORMS}"):
        assert format_of(write(path, text), "translations").name == "cldf"
        with pytest.raises(InputError, match="must be CLDF's header"):
            read(path, "cldf")


def test_an_omw_tab_counts_what_it_does_not_use(tmp_path):
    rows = "02084071-n\tspa:lemma\tperro\tchecked\n02084071-n\tspa:def\t0\n"
    [sense], skipped = read(write(tmp_path / "a.tab", rows), "omw")
    assert sense.word == "perro"
    assert skipped == {"cells beyond the last column": 1, "definitions without a text": 1}


def test_a_review_sheet_is_found_in_its_workbook_and_its_encoding(tmp_path, caplog):
    book = Workbook()
    book.active.append(["Read me first"])
    for name in ("Ana", "Bo"):
        book.create_sheet(name).append([name, "Decision"])
    book.save(tmp_path / "a.xlsx")
    assert list(sheets.read(tmp_path / "a.xlsx", "decision")) == [(1, ["Ana", "Decision"])]
    assert "“Bo” is not read" in caplog.text
    (path := tmp_path / "a.csv").write_bytes("río,accept\n".encode("cp1252"))
    with pytest.raises(InputError, match="--encoding"):
        list(sheets.read(path, "decision"))
    assert list(sheets.read(path, "decision", "cp1252")) == [(1, ["río", "accept"])]
