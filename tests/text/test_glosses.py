import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wngraph.text.glosses import bare_words, implied_pos, parse_gloss


def read(gloss, lang="en"):
    return [
        ([term.text for term in part.terms], list(part.notes), part.pos)
        for part in parse_gloss(gloss, lang).parts
    ]


@pytest.mark.parametrize(
    ("gloss", "parts"),
    [
        ("climb.down", [(["climb down"], [], "u")]),
        ("to_swim", [(["swim"], [], "v")]),
        ("to hop; skip", [(["hop"], [], "v"), (["skip"], [], "v")]),
        ("the liver", [(["liver"], [], "n")]),
        ("(be) bold, (be) daring", [(["bold", "daring"], [], "a")]),
        ("(of a knife) to be blunt", [(["blunt"], ["of a knife"], "a")]),
        ("to be a witness", [(["be a witness"], [], "v")]),
        ("gut (fish) (v.)", [(["gut"], ["fish"], "v")]),
        ("A town in Junín, Peru", [(["town in Junín"], ["Peru"], "n")]),
        ("yawn, to", [(["yawn"], [], "v")]),
        ("*bark vb", [(["bark"], [], "v")]),
        ("SEAL2 (n. — of the sea)", [(["SEAL"], ["of the sea"], "n")]),
        ("smooth(1)", [(["smooth"], [], "u")]),
        ("tickle s.o.", [(["tickle"], [], "u")]),
        ("damp/moist", [(["damp", "moist"], [], "u")]),
        ("sea/river turtle", [(["sea turtle", "river turtle"], [], "u")]),
        ("wash or rinse", [(["wash", "rinse"], [], "u")]),
        ("(UK): tram", [(["tram"], ["UK"], "u")]),
        ("gentle, kind", [(["gentle", "kind"], [], "u")]),
        ("(transitive, colloquial, law) to sue", [(["sue"], ["law"], "v")]),
        ("adj; ready", [(["ready"], [], "a")]),
        ("1. hoe 2. spade", [(["hoe"], [], "u"), (["spade"], [], "u")]),
        ("joint, e.g. the knee, the elbow", [(["joint"], ["the knee, the elbow"], "u")]),
        ("a long, thin pole for punting", [(["long thin pole for punting"], [], "n")]),
        ("general name for crabs", [(["crabs"], [], "u")]),
        ("bank (of a (wide) river", [(["bank"], ["of a wide river"], "u")]),
        ("1,000", [(["1,000"], [], "u")]),
        ("to type", [(["type"], [], "v")]),
        ("be", [(["be"], [], "u")]),
    ],
)
def test_a_gloss_is_read_as_its_writer_meant(gloss, parts):
    assert read(gloss) == parts


@pytest.mark.parametrize(
    ("gloss", "lang", "head"),
    [
        ("k.o.crab", "en", "crab"),
        ("k.o. crab", "en", "crab"),
        ("crab sp.", "en", "crab"),
        ("crab.sp", "en", "crab"),
        ("sp. of crab", "en", "crab"),
        ("crab (k.o.)", "en", "crab"),
        ("crab, kind of", "en", "crab"),
        ("a type of crab, blue, found in mud", "en", "crab"),
        ("esp. de cangrejo", "es", "cangrejo"),
        ("uma espécie de caranguejo", "pt-BR", "caranguejo"),
        ("sejenis kepiting", "id", "kepiting"),
        ("rapu sp.", "fi", "rapu"),
    ],
)
def test_a_kind_is_no_translation(gloss, lang, head):
    (part,) = parse_gloss(gloss, lang).parts
    assert part.is_kind
    assert [term.text for term in part.terms] == [head]
    assert bare_words(gloss, lang) == []


def test_fuller_readings_are_kept_for_look_up():
    assert parse_gloss("to be born", "en").parts[0].terms[0].variants == ("be born",)
    assert parse_gloss("to pull (out)", "en").parts[0].terms[0].variants == ("pull out",)
    assert parse_gloss("blood type", "en").parts[0].terms[0].variants == ("blood type",)


def test_latin_names_and_grammatical_labels():
    assert parse_gloss("taro (Colocasia esculenta)", "en").latin_names == ("Colocasia esculenta",)
    for gloss in ("1PL.EXCL", "3sg", "NEG", "[classifier for flat things]", "plural marker"):
        assert parse_gloss(gloss, "en").is_grammatical
        assert bare_words(gloss, "en") == []
    assert not parse_gloss("SUN", "en").is_grammatical


def test_each_language_has_its_own_markers():
    assert read("el banco (de un río)", "es") == [(["banco"], ["de un río"], "n")]
    assert implied_pos("estar cansado", "es") == "a"
    assert bare_words("to je", "cs") == ["to je"]
    assert bare_words("a hut in which yams are stored; barn", "en") == ["barn"]


_PIECES = ["to ", "be ", "k.o.", " sp.", "(", ")", "[", ";", ",", "/", ".", ":", "v", "cat", " "]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from(_PIECES) | st.text(max_size=3), max_size=12).map("".join),
    st.sampled_from(["en", "es", "id", "fi"]),
)
def test_any_text_gives_clean_terms(gloss, lang):
    for part in parse_gloss(gloss, lang).parts:
        assert part.terms
        assert part.pos in "nvaru"
        for term in part.terms:
            assert term.text == " ".join(term.text.split()) != ""
            assert not set(term.text) & set("()[];")


_words = st.text("bcdfgklmnpraeiou", min_size=5, max_size=9).map(lambda word: f"z{word}")
_meanings = st.tuples(st.lists(_words, min_size=1, max_size=3, unique=True), _words)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(_meanings, min_size=1, max_size=3))
def test_what_is_written_by_the_conventions_is_read_back(meanings):
    gloss = "; ".join(f"to {', to '.join(terms)} ({note})" for terms, note in meanings)
    assert read(gloss) == [(terms, [note], "v") for terms, note in meanings]
