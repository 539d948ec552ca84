import pytest
from support import read, write

from wngraph.errors import InputError
from wngraph.readers.records import Article, Wikipage


def test_a_page_keeps_titles_text_links_and_categories(tmp_path):
    line = (
        '{"id": "Q64", "articles": {"en": {"title": "West_Berlin", "text": "A city.", '
        '"links": ["City"], "categories": ["Places"], "redirects": ["W. Berlin"]}, '
        '"als": {"title": "Berlin"}}}'
    )
    assert read(write(tmp_path / "p.jsonl", f"\n{line}\n"), "jsonl")[0] == [
        Wikipage(
            "Q64",
            {"en": "West Berlin", "gsw": "Berlin"},
            [Article("en", "A city.", ["City"], ["Places"], ["W. Berlin"])],
            2,
        )
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"articles": {"en": {"title": "A', "not a whole JSON object"),
        ('{"articles": {"en": {"text": "A"}}}', 'no "title"'),
        ('{"articles": {"english!": {"title": "A"}}}', "unknown language"),
        ("[" * 100_000, "not a whole JSON object"),
    ],
    ids=["cut", "untitled", "language", "nested"],
)
def test_a_bad_page_is_named_by_line(tmp_path, line, cause):
    path = write(tmp_path / "p.jsonl", '{"articles": {"en": {"title": "A"}}}\n' + line)
    with pytest.raises(InputError, match=f"line 2: .*{cause}"):
        read(path, "jsonl")


def test_sitelinks_keep_stray_quotes_and_empty_cells(tmp_path):
    path = write(tmp_path / "s.tsv", 'qid\ten\tde\tid\nQ1\t"Weird" Al\t\tAl\n\tDog\tHund\n')
    assert [page[:2] for page in read(path, "sitelinks")[0]] == [
        ("Q1", {"en": '"Weird" Al', "id": "Al"}),
        ("", {"en": "Dog", "de": "Hund"}),
    ]


def test_a_quoted_cell_may_span_lines_but_stray_quotes_join_no_rows(tmp_path):
    text = 'English\tde\tRemarks\n"Big\ndog"\tHund\tok\n"A\tB\tok\nC"\tD\tok\n'
    pages, skipped = read(write(tmp_path / "s.tsv", text), "sitelinks")
    assert [page.titles["en"] for page in pages] == ["Big dog", '"A', 'C"']
    assert skipped == {"columns that name no language": 1}
