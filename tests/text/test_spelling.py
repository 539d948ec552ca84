import pytest
from hypothesis import given
from hypothesis import strategies as st

from wngraph.errors import LanguageError
from wngraph.text.languages import language_tag, three_letter_code, wikipedia_tag
from wngraph.text.spelling import match_key, written_form


@pytest.mark.parametrize(
    ("lang", "one", "other"),
    [
        ("de", "GRÜSSE", "Grüße"),
        ("tr", "IRMAK", "ırmak"),
        ("tr", "İnek", "inek"),
        ("en", "sea_wall", " sea\u00a0wall "),
        ("ru", "река\u0301", "река"),
        ("ru", "ёлка", "елка"),
        ("ro", "ştiinţă", "știință"),
        ("he", "שָׁלוֹם", "שלום"),
        ("fr", "e\u0301te\u0301", "été"),
    ],
)
def test_spellings_of_one_word_share_a_key(lang, one, other):
    assert match_key(one, lang) == match_key(other, lang)


@pytest.mark.parametrize(
    ("lang", "one", "other"), [("tr", "ılık", "ilik"), ("ru", "мой", "мои"), ("fr", "côte", "cote")]
)
def test_different_words_keep_different_keys(lang, one, other):
    assert match_key(one, lang) != match_key(other, lang)


def test_the_written_form_keeps_case_and_true_accents():
    assert written_form("Grüße", "de") == "Grüße"
    assert written_form("ёж-геро\u0301й", "ru") == "ёж-герой"
    assert written_form("été", "fr") == "été"


@given(st.text("aIİıßé\u0301 _\t\u200bёЙ水-"), st.sampled_from(["en", "de", "tr", "ru"]))
def test_a_word_and_its_written_form_share_a_key(word, lang):
    assert match_key(written_form(word, lang), lang) == match_key(word, lang)


def test_each_source_has_its_own_codes():
    assert [language_tag(code) for code in ("deu", "cmn", "nob", "als", "pt_br")] == [
        "de", "zh", "no", "sq", "pt-BR",
    ]  # fmt: skip
    assert wikipedia_tag("alswiki") == "gsw"
    assert three_letter_code("es") == "spa"


def test_a_language_is_the_one_that_was_named():
    named = ["fat", "tw", "ak", "quz", "qu", "prs", "swc", "sh", "sr-Latn", "sh-Cyrl", "pnb"]
    assert [language_tag(code) for code in named] == named
    assert [three_letter_code(language_tag(x)) for x in ("twi", "fat")] == ["twi", "fat"]


def test_noncharacters_are_no_part_of_a_word():
    assert written_form("in\ufffeja\ufdd0", "zu") == "inja"


def test_a_language_name_gets_its_code_as_advice():
    with pytest.raises(LanguageError, match="Did you mean 'es'"):
        language_tag("Spanish")


@pytest.mark.parametrize(
    ("lang", "typed"),
    [
        ("uz", ["qoʻl", "qo'l", "qo‘l", "qo’l", "qo`l"]),
        ("haw", ["ʻāina", "‘āina", "'āina"]),
        ("vi", ["thủy thủ", "thuỷ thủ"]),
        ("vi", ["hóa", "hoá"]),
        ("fa", ["گل‌خانه", "گل خانه", "گلخانه"]),
        ("bo", ["ཁང་པ", "ཁང་པ་", "ཁང་པ།", "ཁང༌པ་།"]),
    ],
)
def test_the_ways_that_a_word_is_typed_have_one_key(lang, typed):
    assert len({match_key(word, lang) for word in typed}) == 1


def test_a_tone_moves_only_where_it_may_stand_on_either_vowel():
    assert [match_key(word, "vi") for word in ("quý", "toán", "ngoài")] == ["quý", "toán", "ngoài"]
