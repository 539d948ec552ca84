import gzip

import pytest
from support import read, write

from wngraph.errors import InputError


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


def test_an_outline_s_numerals_and_idioms_are_no_words(tmp_path):
    entry = (
        "plough, plow /plaʊ/\nI.  <N> 1.  [unealtă]  plug\n 2.  under the plough (:under)\n"
        " - arat\n"
        'II.  <V>  a. ara\n b.\n      "plough on"  - a continua\n'
        "III.  <V Phras>plough in   îngropa\n"
    )
    records, skipped = read(write_dictd(tmp_path, [entry]), "dictd")
    assert [(record.head, record.pos, *record.words) for record in records] == [
        *((head, *sense) for sense in [("n", "plug"), ("v", "ara")] for head in ("plough", "plow")),
        ("plough in", "v", "îngropa"),
    ]
    assert skipped == {"idioms": 1}


def test_translations_may_follow_lines_of_labels(tmp_path):
    entry = (
        " [ichi1]  泳ぐ /ojogɯ/, およぐ /ojogɯ/\n1. (Godan verb with `gu' ending)\n"
        " (intransitive verb)\n"
        "{水泳}to swim, to bathe\n2.\n         Note: archaismto totter\n"
    )
    assert sets(write_dictd(tmp_path, [entry]), "dictd", lang="ja,en") == [
        ("泳ぐ", "ja", "v", None, ["swim", "bathe"], "en"),
        ("泳ぐ", "ja", "v", None, ["totter"], "en"),
    ]


def test_a_dictd_index_that_ends_early_is_refused(tmp_path):
    path = write_dictd(tmp_path, ["dog\ncâine\n", "cat\npisică\n"])
    index = tmp_path / "freedict-eng-rom.index"
    write(index, index.read_text().splitlines()[0])
    with pytest.raises(InputError, match="index is truncated"):
        read(path, "dictd")
