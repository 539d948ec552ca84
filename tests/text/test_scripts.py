import pytest

from wngraph.text.scripts import is_in_script, scripts_of


@pytest.mark.parametrize(
    ("script", "inside", "outside"),
    [
        ("Cyrl", "река IP-адрес HTML-тег 100", "DVD reka"),
        ("Latn", "reka β-carotene oʻzbek sχəy 100", "река бæх"),
        ("Jpan", "川 かわ テレビ 食べる Tシャツ", "kawa 강"),
        ("Kore", "강 江 T셔츠", "gang かわ"),
        ("Hans", "带来 河 以后 台湾 T恤", "帶來 以後 台灣 dàilái"),
        ("Hant", "帶來 河 以後 台灣 臺灣 皇后 吃", "带来 以后 台湾 dàilái"),
        ("Mong", "ᠤᠰᠤ", "ус"),
    ],
)
def test_a_word_is_in_a_script(script, inside, outside):
    words = f"{inside} {outside}".split()
    assert [word for word in words if is_in_script(word, script)] == inside.split()


@pytest.mark.parametrize(
    ("lang", "words", "scripts"),
    [
        ("sr", "reka voda novac река вода", "Cyrl Latn"),
        ("sh", "reka voda река вода новац", "Latn Cyrl"),
        ("sr", "reka voda novac zima banka вода", "Latn Cyrl"),
        ("sr-Latn", "reka река вода новац", "Latn Cyrl"),
        ("ru", "я ты он она оно мы вы они да нет DVD", "Cyrl"),
        ("zh", "帶來 带来 河", "Hans Hant"),
        ("zh-TW", "帶來 带来 河", "Hant Hans"),
        ("nan", "帶來 带来 河", "Hant Hans"),
        ("zh", "帶來 河 水 山 人", "Hani"),
        ("ja", "川 水 山 かわ", "Jpan"),
        ("ryu", "川 水 山 みじ", "Jpan"),
        ("ko", "강 물 江", "Kore"),
        ("qaa", "ⴰⵎⴰⵏ ⴰⵙⵉⴼ", "Tfng"),
        ("de-Latf", "Fluß", "Latn"),
        ("kgv", "", ""),
    ],
)
def test_the_usual_script_comes_first_unless_it_is_outnumbered(lang, words, scripts):
    assert scripts_of(lang, words.split()) == scripts.split()
