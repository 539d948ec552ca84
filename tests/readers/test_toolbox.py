import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import read, write

from wngraph.errors import InputError
from wngraph.readers.formats import format_of
from wngraph.readers.records import DictionarySense, SenseExample, Variant

MDF = r"""\_sh v3.0  400  MDF 4.0

\lx mata
\hm 2
\va matah
\ps n
\sn 1
\ge eye
\gn mata
\de organ of |fv{lihat}
sight
\re eye ; sight
\xv Mata au.
\xe My eye.
\is 2.1.1
\sd Body
\sn 2
\ge spring_(of_water)
\sc Oculus aquae
\ps vi
\ge to wake
\se mata hari
\ps n
\ge sun
\dt 01/Jan/2020

\lx matah
\mn mata2

\lx -ku
\ge my
"""


@pytest.fixture
def toolbox(tmp_path):
    def entries(text, lang="qaa", **options):
        path = write(tmp_path / "lexicon.db", text)
        return read(path, format_of(path, "translations").name, lang=lang, **options)

    return entries


def outline(found):
    senses = (record for record in found[0] if isinstance(record, DictionarySense))
    return [(s.headword, s.pos, s.number, *s.glosses.values()) for s in senses]


def test_mdf_gives_senses_subentries_and_variants(toolbox):
    found = records, skipped = toolbox(MDF, "qaa,id")
    assert outline(found) == [
        ("mata", "n", "1", "eye", "mata"),
        ("mata", "n", "2", "spring_(of_water)"),
        ("mata", "v", None, "to wake"),
        ("mata hari", "n", None, "sun"),
        ("-ku", "x", None, "my"),
    ]
    texts = {"en": "eye", "id": "mata"}, {"en": "organ of lihat sight"}, {"en": "eye ; sight"}
    facts = (SenseExample("Mata au.", {"en": "My eye."}),), ("2.1.1 Body",), None, "n", False
    assert records[0] == DictionarySense("mata", "qaa", "n", 3, *texts, *facts, 2, "1")
    assert records[1].scientific_name == "Oculus aquae"
    assert [x for x in records if isinstance(x, Variant)] == [
        Variant("matah", "qaa", "mata", "variant", 5)
    ]
    assert skipped == {"fields with the unused markers \\dt": 1}


def test_the_national_language_is_not_guessed(toolbox):
    records, skipped = toolbox(MDF)
    assert records[0].glosses == {"en": "eye"}
    assert "\\gn" in next(iter(skipped))


def test_flex_names_its_markers_for_writing_systems(toolbox):
    text = "\\lx bal\n\\lx_Kar bal\n\\sn 1\n\\ps_Eng Noun\n\\ps_Mal Kata benda\n"
    text += "\\g_Eng dog\n\\g_Mal anjing\n\\g_Kar bal\n\\d_es perro\n"
    [sense], _ = toolbox(text)
    assert (sense.glosses, sense.definitions) == ({"en": "dog", "ms": "anjing"}, {"es": "perro"})
    assert toolbox(text, "qaa,id,es")[0][0].glosses == {"en": "dog", "id": "anjing"}


def test_senses_go_on_after_a_subentry_of_one_of_them(toolbox):
    text = "\\lx a\n\\sn 1\n\\ps n\n\\ge ant\n\\se a b\n\\ps v\n\\ge bite\n\\sn 2\n\\ge worker\n"
    assert outline(toolbox(text)) == [
        ("a", "n", "1", "ant"),
        ("a", "n", "2", "worker"),
        ("a b", "v", None, "bite"),
    ]


def test_a_part_of_speech_may_follow_its_gloss(toolbox):
    text = "\\lx a\n\\sn 1\n\\ge ant\n\\ps n\n\\sn 2\n\\ge bite\n\\ps v\n"
    assert outline(toolbox(text)) == [("a", "n", "1", "ant"), ("a", "v", "2", "bite")]


def test_a_final_digit_numbers_homonyms_unless_it_is_a_tone(toolbox):
    def headwords(words):
        senses, _ = toolbox("".join(f"\\lx {word}\n\\ge thing\n" for word in words))
        return [(sense.headword, sense.homonym) for sense in senses[:2]]

    assert headwords(["ma1", "ma2", "ko", "ti"]) == [("ma", 1), ("ma", 2)]
    assert headwords(["ma1", "ma2", "ko3", "ti1"]) == [("ma1", None), ("ma2", None)]


def test_a_field_of_latin_binomials_holds_scientific_names(toolbox):
    names = ["Musa acuminata", "Labridae", "Ficus sp.", "Canis lupus", "Cocos nucifera"]
    text = "".join(f"\\lx a\n\\ge thing\n\\z3 {name}\n\\z0 Maria Yorre\n" for name in names)
    assert [sense.scientific_name for sense in toolbox(text)[0]] == names


SPANISH = "\\lx allqu\n\\ge mujer\n" * 25


@pytest.mark.parametrize(
    ("text", "advice", "options", "gloss"),
    [
        ("\\w allqu\n\\m dog\n", "--markers", {"markers": "w=lx,m=ge"}, {"en": "dog"}),
        ("\\lx allqu\n\\gn perro\n", "--lang qaa,es", {"lang": "qaa,es"}, {"es": "perro"}),
        (SPANISH, "--lang qaa,es", {"lang": "qaa,es"}, {"es": "mujer"}),
    ],
)
def test_what_cannot_be_told_is_asked_for(toolbox, text, advice, options, gloss):
    with pytest.raises(InputError, match=advice):
        toolbox(text)
    sense = toolbox(text, **options)[0][0]
    assert (sense.headword, sense.glosses) == ("allqu", gloss)


def test_the_language_is_asked_for(toolbox):
    with pytest.raises(InputError, match="give --lang"):
        toolbox(MDF, None)


WORD = st.from_regex(r"[a-zŋ]{2,6}", fullmatch=True)
GLOSSES = st.lists(st.sampled_from(["dog", "to run", "k.o. fish"]), min_size=1, max_size=3)


@given(st.lists(st.tuples(WORD, GLOSSES), min_size=1, max_size=5), st.sampled_from(["\n", "\r\n"]))
def test_every_numbered_sense_comes_back(toolbox, entries, newline):
    lines, senses = [], []
    for word, glosses in entries:
        lines += ["", f"\\lx {word}", "\\ps n"]
        for number, gloss in enumerate(glosses, 1):
            lines += [f"\\sn {number}", f"\\ge {gloss}", "\\nt a note"]
            senses.append((word, "n", str(number), gloss))
    assert outline(toolbox(newline.join(lines))) == senses
