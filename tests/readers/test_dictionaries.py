import csv
import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import read, write

from wngraph.errors import InputError

CLEAN = [
    ("dog", "en", "n", None, ["perro", "can"], "es"),
    ("run", "en", "v", None, ["correr"], "es"),
]


def sets(path, format, **options):
    return [record[:6] for record in read(path, format, **options)[0]]


def test_buchmeier_notes_stay_out_of_words_and_tables_stay_apart(tmp_path):
    path = write(
        tmp_path / "en-ru-enwiktionary.txt",
        "bank {n} /bæŋ(k)/ (edge (of a river)) :: бе\u0301рег {m} [common] /béreg/, вал {m} (low)\n"
        "bank {n} :: банк {m}\n"
        "banker {n} SEE: bank ::\n",
    )
    assert sets(path, "buchmeier") == [
        ("bank", "en", "n", "edge (of a river)", ["берег", "вал"], "ru"),
        ("bank", "en", "n", None, ["банк"], "ru"),
    ]
    assert read(path, "buchmeier")[1] == {"pointers to another entry": 1}


def write_dictd(folder, entries):
    digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
    index, body = "", b""
    for entry in entries:
        numbers = [digits[n // 64] + digits[n % 64] for n in (len(body), len(entry.encode()))]
        index += "\t".join([entry.split()[0], *numbers]) + "\n"
        body += entry.encode()
    write(folder / "freedict-eng-rom.index", index)
    (folder / "freedict-eng-rom.dict.dz").write_bytes(gzip.compress(body))
    return folder / "freedict-eng-rom.dict.dz"


def test_dictd_definitions_are_not_translations(tmp_path):
    path = write_dictd(tmp_path, ["bank /bæŋk/ <n>\n1. bancă\na business\n2. mal, țărm\n"])
    assert sets(path, "dictd") == [
        ("bank", "en", "n", "a business", ["bancă"], "ro"),
        ("bank", "en", "n", None, ["mal", "țărm"], "ro"),
    ]


def test_a_dictd_index_that_ends_early_is_refused(tmp_path):
    path = write_dictd(tmp_path, ["dog\ncâine\n", "cat\npisică\n"])
    index = tmp_path / "freedict-eng-rom.index"
    write(index, index.read_text().splitlines()[0])
    with pytest.raises(InputError, match="index is truncated"):
        read(path, "dictd")


@pytest.mark.parametrize(
    "text",
    [
        "en\tes\tpos\ndog\tperro, can\tn\nrun\tcorrer\tv\n",
        "en;es;pos;remarks\ndog;perro, can;n;ok\nrun;correr;v;\n",
        'en,es,pos\ndog,"perro, can",n\nrun,correr,v',
        "\ufeffEnglish;Spanish;Part of speech\r\ndog;perro, can;Noun\r\n;;\r\nrun;correr;Verb\r\n",
        "My word list;;\n\nPOS;ES;EN\nn;perro, can;dog\n;correr;to run\n",
    ],
)
def test_a_bilingual_list_reads_alike_however_it_is_saved(tmp_path, text):
    assert sets(write(tmp_path / "list.csv", text), "bilingual") == CLEAN


def test_a_list_without_a_header_needs_its_language(tmp_path):
    path = write(tmp_path / "list.tsv", "allqu\tdog\nwasi\thouse\nyaku\twater\n")
    with pytest.raises(InputError, match="give --lang"):
        read(path, "bilingual")
    assert sets(path, "bilingual", lang="qu")[0] == ("dog", "en", "u", None, ["allqu"], "qu")


def test_a_sheet_of_three_languages_needs_a_choice(tmp_path):
    path = write(tmp_path / "list.csv", "en,es,de\ndog,perro,Hund\n")
    with pytest.raises(InputError, match="choose two"):
        read(path, "bilingual")
    assert sets(path, "bilingual", lang="de")[0][4] == ["Hund"]


WORDS = st.from_regex(r"[a-zñя水][a-zñя水'\"\\=-]{0,6}[a-z]", fullmatch=True)


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_any_list_survives_a_spreadsheet_round_trip(tmp_path, pairs, separator):
    path = tmp_path / "list.csv"
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream, delimiter=separator).writerows([("en", "qu"), *pairs])
    assert [(head, words[0]) for head, _, _, _, words, _ in sets(path, "bilingual")] == pairs
