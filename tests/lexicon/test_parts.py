from dataclasses import dataclass

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wngraph.lexicon import part_files
from wngraph.lexicon.matrices import Array, Matrix, matrix
from wngraph.lexicon.strings import Strings, numbered
from wngraph.lexicon.words import UNKNOWN, Words, spelling

TEXTS = st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0"), max_size=8))
KEYS = st.text("ab é水", max_size=3)


@dataclass(frozen=True)
class Part:
    texts: Strings
    rows: Array
    table: Matrix
    names: list[str]


def written(folder, texts):
    rows = np.arange(3 * len(texts), dtype=np.int16).reshape(-1, 3)
    table = matrix(range(len(texts)), range(len(texts)), (len(texts), len(texts) + 1), 2.5)
    part_files.write(folder / "part", Part(Strings.of(texts), rows, table, texts), [])
    return folder / "part", rows, table


@given(TEXTS)
def test_a_part_comes_back_as_it_was(tmp_path_factory, texts):
    path, rows, table = written(tmp_path_factory.mktemp("part"), texts)
    part = part_files.read(path, Part)
    assert list(part.texts) == [part.texts[n] for n in range(len(texts))] == part.names == texts
    assert part.texts.take(np.arange(len(texts))[::-1]) == texts[::-1]
    assert (part.rows.dtype, part.rows.tolist()) == (rows.dtype, rows.tolist())
    assert part.table.toarray().tolist() == table.toarray().tolist()


def test_a_part_that_is_cut_anywhere_is_not_read(tmp_path):
    path, *_ = written(tmp_path, ["one", "two"])
    whole = path.read_bytes()
    for size in range(0, len(whole), 7):
        path.write_bytes(whole[:size])
        assert part_files.read(path, Part) is None


@given(st.lists(st.tuples(st.sampled_from(["en", "pt", "pt-BR"]), KEYS, KEYS)), KEYS)
def test_words_are_numbered_by_their_letters_and_keep_every_spelling(triples, asked):
    spelt, [places] = numbered(spelling(*triple) for triple in triples)
    words, keys = Words.of(spelt), sorted({triple[:2] for triple in triples})
    for (lang, key, form), place in zip(triples, places, strict=True):
        assert words.find(lang, key) == words.word_of[place] == keys.index((lang, key))
        assert words.spellings[place] == form
    expected = keys.index(("pt", asked)) if ("pt", asked) in keys else UNKNOWN
    assert words.find("pt", asked) == words.find_all("pt", [asked])[0] == expected
