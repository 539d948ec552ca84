"""NKJP, SemCor and labelled tables, each found by its content."""

import csv
import gzip
import json
import tarfile
from contextlib import suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support import write

from wngraph.classifier.corpora import SenseCorpus, language_of
from wngraph.errors import InputError

MORPHOSYNTAX = """<teiCorpus xmlns="http://www.tei-c.org/ns/1.0"><p xml:id="p"><s xml:id="s">
<seg corresp="ann_segmentation.xml#1" xml:id="m1"><fs type="morph">
 <f name="orth"><string>Piłki</string></f>
 <f name="interps"><fs type="lex"><f name="base"><string>Piłek</string></f></fs>
  <fs type="lex"><f name="base"><string>piłka</string></f></fs></f>
 <f name="disamb"><fs><f name="interpretation"><string>piłka:subst:pl:nom:f</string></f></fs></f>
</fs></seg>
<seg xml:id="m2"><f name="orth"><string>:</string></f>
 <f name="interpretation"><string>::interp</string></f></seg>
<seg xml:id="m3"><f name="orth"><string>dwie</string></f><f name="base"><string>dwa</string></f>
 <f name="ctag"><symbol value="num"/></f><f name="msd"><vAlt><symbol value="pl"/></vAlt></f></seg>
</s></p></teiCorpus>"""
SENSES = """<teiCorpus>
<seg corresp="ann_segmentation.xml#segm_1">
 <fs type="sense"><f name="sense" fVal="NKJP_WSI.xml#piłka.2"/></fs></seg>
<seg corresp="ann_morphosyntax.xml#m9"><fs type="sense"><f name="sense" fVal="#x"/></fs></seg>
</teiCorpus>"""
SEMCOR = """<contextfile concordance=brown><context filename=br-x01><s snum=1>
<wf cmd=done pos=NNP lemma=person wnsn=1 lexsn=1:03:00:: pn=person>Ann_Lee</wf>
<wf cmd=done pos=VB lemma=take_in wnsn=1;2 lexsn=2:30:00::;2:31:00::>took_in</wf>
<wf cmd="done" pos="JJ" lemma="several" wnsn="1" lexsn="5:00:00:some(a):00">several</wf>
<wf cmd=done pos=NN lemma=cat wnsn=0 lexsn=1:05:09::>cats</wf><punc>.</punc>
</s></context></contextfile>"""
TABLE = 'word,sense,text\nbank,shore|edge,"Two [[banks]], one river"\nbank,Shore,A bank\n'


def seen(path, lang=None):
    return [(each.word, each.head, each.senses) for each in SenseCorpus(path, lang)]


def test_nkjp_joins_its_layers(tmp_path, caplog):
    write(tmp_path / "a/ann_senses.xml", SENSES)
    (tmp_path / "a/ann_morphosyntax.xml.gz").write_bytes(gzip.compress(MORPHOSYNTAX.encode()))
    write(tmp_path / "b/text.xml", "<teiCorpus/>")
    assert seen(tmp_path) == [("piłka", "Piłki", ("piłka.2",)), (":", ":", ()), ("dwa", "dwie", ())]
    assert "skipped 1 senses in ann_senses.xml that point at no segment" in caplog.text
    assert "skipped 1 texts with no ann_morphosyntax.xml" in caplog.text
    first = next(iter(SenseCorpus(tmp_path / "a/ann_senses.xml")))
    assert [token.tag for token in first.tokens] == ["subst:pl:nom:f", "interp", "num:pl"]
    with pytest.raises(InputError, match=r"it lacks the layer ann_morphosyntax\.xml"):
        seen(tmp_path / "b")


def test_semcor_as_a_file_a_folder_or_an_archive(tmp_path):
    file = write(tmp_path / "semcor/br-x01", SEMCOR)
    write(tmp_path / "semcor/LICENSE", "Free")
    with tarfile.open(tmp_path / "semcor.tar.gz", "w:gz") as archive:
        archive.add(file.parent, "semcor")
    for path in (file, file.parent, tmp_path / "semcor.tar.gz"):
        assert seen(path) == [
            ("take_in.v", "took in", ("take_in%2:30:00::", "take_in%2:31:00::")),
            ("several.a", "several", ("several%5:00:00:some:00",)),
            ("cat.n", "cats", ()),
        ]


@pytest.mark.parametrize(
    "text",
    [
        TABLE,
        "\ufeffMy examples;;\r\n\r\nLemma;Sense ID;Sentence\r\nbank;shore | edge;Two *banks*\r\n"
        ";;\r\nBank;shore;A [sic] bank\r\n",
        "word\tleft\tform\tright\tsense\nbank\tTwo\tbanks\t\tshore|edge\nbank\tA\tbank\t.\tshore\n",
        '{"word": "bank", "sense": ["shore", "edge"], "text": "Two banks"}\n\n'
        '{"word": "bank", "sense": "shore", "text": "banks, bank", "start": 7, "end": 11}\n',
    ],
)
def test_tables_as_people_make_them(tmp_path, text):
    assert seen(write(tmp_path / "examples", text)) == [
        ("bank", "banks", ("shore", "edge")),
        ("bank", "bank", ("shore",)),
    ]


def test_an_unmarked_word_is_found_by_its_lemma_or_counted(tmp_path, caplog):
    path = write(tmp_path / "a.csv", "word,text\ngo.v,She went to the sea\ngo.v,He is at home\n")
    assert seen(path, "en") == [("go.v", "went", ())]
    assert "skipped 1 rows whose text lacks the word" in caplog.text


@pytest.mark.parametrize(
    ("text", "lang"),
    [("El banco de la plaza es el que yo vi", "es"), ("Mayu patapi banco tiyan kunan", "und")],
)
def test_the_language_is_told_by_its_stop_words(tmp_path, text, lang):
    assert language_of([write(tmp_path / "a.csv", f"word,text\nbanco,{text}\n")], None) == lang


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b,c\n", "no header in it"),
        ("word,sense,text\nx,y,one, two\n", "line 2: it has more cells than the header"),
        ("word,text,start,end\nx,x,1,5\n", "line 2: start and end must be"),
        ('{"word": "x", "text": ["x"]}', 'line 1: "text" must be a string'),
        (SEMCOR[:-20], "cut short"),
    ],
    ids=range(5),
)
def test_faults_are_named(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        seen(write(tmp_path / "a.csv", text))


SIDES = st.text("aж中 ,;\"'\n", max_size=12)


@given(SIDES, SIDES)
@example(";\n;\n", ";a")
def test_csv_and_json_agree(tmp_path, before, after):
    row = {"word": "w", "sense": "s", "text": f"{before}[[form]]{after}"}
    with (tmp_path / "a.csv").open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([row, row.values()])
    (table,), (line,) = (
        SenseCorpus(tmp_path / "a.csv"),
        SenseCorpus(write(tmp_path / "b", json.dumps(row))),
    )
    assert table._replace(line=1) == line
    assert line.head == "form"


@pytest.mark.parametrize("text", [MORPHOSYNTAX, SEMCOR, TABLE], ids=["nkjp", "semcor", "table"])
@given(st.floats(0, 1), st.integers(0, 30), st.text('<>/"=:[], \n', max_size=3))
def test_damage_gives_instances_or_a_clear_error(tmp_path, text, share, length, noise):
    at = int(share * len(text))
    path = write(tmp_path / "ann_morphosyntax.xml", text[:at] + noise + text[at + length :])
    with suppress(InputError):
        assert all(head.strip() for _, head, _ in seen(path))
