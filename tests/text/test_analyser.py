import pytest

from wngraph.text.analyser import Analyser, Vocabulary
from wngraph.text.spelling import match_key
from wngraph.text.tokens import tokenise


def bag(lang, text, words=(), **more):
    known = {match_key(word, lang): word for word in words}
    return dict(Analyser(Vocabulary(lang, known, **more)).bag(text))


@pytest.mark.parametrize(("lang", "word"), [("hi", "नदी"), ("zh", "水"), ("en", "mp3")])
def test_marks_single_characters_and_digits_survive(lang, word):
    assert tokenise(f"{word}!", lang) == [word, "!"]
    assert bag(lang, word, [word]) == {word: 1}


def test_lemmas_are_counted_and_stop_words_are_not():
    assert bag("en", "The mice and a mouse were in it.", ["mouse", "in"]) == {"mouse": 2}


def test_the_longest_multiword_lemma_wins_even_when_inflected():
    words = ["sea", "wall", "sea wall", "ice cream"]
    assert bag("en", "Sea walls, ice-cream, sea. Wall", words) == {
        "sea wall": 1, "ice cream": 1, "sea": 1, "wall": 1,
    }  # fmt: skip


def test_a_capitalised_german_noun_is_found():
    assert bag("de", "Die Hunde und der HUND", ["Hund"]) == {"hund": 2}


def test_chinese_and_japanese_are_segmented():
    assert {"喜欢", "音乐"} <= set(bag("zh", "我喜欢音乐", ["喜欢", "音乐"]))
    assert {"寿司", "食べる"} <= set(bag("ja", "寿司を食べた", ["寿司", "食べる"]))


def test_thai_words_come_from_the_lexicon_with_their_vowel_marks():
    assert bag("th", "ฉันดื่มน้ำ", ["ดื่ม", "น้ำ"]) == {"ดื่ม": 1, "น้ำ": 1}


def test_stems_stand_in_for_a_missing_lemmatiser():
    assert bag("eu", "etxeak", ["etxe"]) == {"etxe": 1}


def test_own_lemma_table_and_stop_list_serve_an_unknown_language():
    own = {"lemma_table": {"wasikuna": "wasi"}, "stop_list": {"kay"}}
    assert bag("qu", "Kay wasikuna, kay wasi", ["wasi", "kay"], **own) == {"wasi": 2}


def test_a_content_word_on_a_published_stop_list_is_kept():
    assert bag("es", "la sal", ["sal"]) == {"sal": 1}


def test_a_stem_mends_a_lemma_that_the_lexicon_lacks():
    assert bag("en", "deposited", ["deposit"]) == {"deposit": 1}
