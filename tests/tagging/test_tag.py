import json
import subprocess
import sys

import pytest
import toy
from support import fails, succeeds, write

import wngraph
from wngraph.errors import InputError, LanguageError

XML = """<?xml version="1.0" encoding="UTF-8"?>
<corpus lang="en"><text id="d0"><sentence id="s0">
<wf lemma="the" pos="DET">The</wf><instance id="t0" lemma="bank" pos="NOUN">banks</instance>
<instance id="t1" lemma="loan" pos="VERB">loan</instance><wf lemma="money" pos="NOUN">money</wf>
<wf lemma="to" pos="ADP">to</wf><instance id="t2" lemma="company" pos="NOUN">companies</instance>
<instance id="t3" lemma="qwerty" pos="NOUN">qwerty</instance>
</sentence></text></corpus>"""


def chosen(tags):
    return {tag.token: toy.NAME.get(tag.synset) for tag in tags}


@pytest.mark.parametrize("engine", ["gds", "local"])
def test_context_decides_and_spans_point_at_the_tokens(loaded, engine):
    text = "Qwerty sea walls.\n\nThe bank lends money to a company."
    tags = wngraph.tag_text(loaded, text, engine=engine)
    assert chosen(tags).items() >= {"Qwerty": None, "sea walls": "wall", "bank": "lender"}.items()
    assert all(text[slice(*tag.span)] == tag.token for tag in tags)
    assert chosen(wngraph.tag_text(loaded, "We fished from the river bank."))["bank"] == "shore"


@pytest.mark.parametrize("text", ["", "\n \n", "the of and!", "qwerty"])
def test_nothing_to_disambiguate_is_no_error(loaded, text):
    assert [tag.synset for tag in wngraph.tag_text(loaded, text)] == [None] * (text == "qwerty")


def test_a_loaded_or_built_wordnet_serves_its_language(loaded):
    assert chosen(wngraph.tag_text(loaded, "L'eau des rivières", "fr")) == {
        "eau": "water",
        "rivières": "river",
    }
    with pytest.raises(LanguageError, match="wngraph build es"):
        wngraph.tag_text(loaded, "Los ríos", "es")
    wngraph.map_language(loaded, "es")
    assert chosen(wngraph.tag_text(loaded, "Los ríos", "es")) == {"ríos": "river"}


def test_a_tagger_serves_many_texts_and_a_new_one_follows_reviews(loaded, tmp_path):
    wngraph.map_language(loaded, "es")
    tagger = wngraph.Tagger(loaded, "spa")
    assert [chosen(tagger(text)) for text in ("Los ríos", "El dique")] == [
        {"ríos": "river"},
        {"dique": None},
    ]
    sheet = f"language,word,synset,decision\nes,dique,{toy.ID['wall']},add\n"
    wngraph.import_review(loaded, write(tmp_path / "review.csv", sheet))
    assert chosen(wngraph.Tagger(loaded, "es")("El dique")) == {"dique": "wall"}


def test_standard_input_is_read_as_a_file_is(loaded, cli_environment):
    def piped(data):
        line = [sys.executable, "-m", "wngraph", "tag", "-", "--format", "jsonl"]
        return subprocess.run(line, input=data, capture_output=True, check=False)

    tags = piped("\ufeffCold\r\nwater".encode()).stdout.splitlines()
    assert [json.loads(line)["span"] for line in tags] == [[0, 4], [5, 10]]
    refused = piped(b"cold\n\xff")
    assert refused.returncode == 1
    assert b"standard input, line 2: " in refused.stderr


def test_the_three_formats(loaded, cli_environment, tmp_path):
    succeeds("tag", write(tmp_path / "in.xml", XML), "-o", tmp_path / "out.key")
    keys = "t0 bank%1:03:01::\nt1 loan%2:03:00::\nt2 company%1:03:00::\n"
    assert (tmp_path / "out.key").read_text() == keys
    text = write(tmp_path / "in.txt", "\ufeffCold water")
    assert "a clear liquid" in succeeds("tag", text)
    succeeds("tag", text, "-o", tmp_path / "out.jsonl")
    assert json.loads((tmp_path / "out.jsonl").read_text().splitlines()[1]) == {
        "token": "water", "span": [5, 10], "lemma": "water", "synset": toy.ID["water"],
        "name": "water.n.01", "gloss": "a clear liquid", "score": 1,
    }  # fmt: skip
    assert "one of the inputs" in fails("tag", text, "-o", text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XML[:-12], "line 7: not well-formed"),
        (XML.replace('"t1"', '"t0"'), "line 4: the id t0 is given twice"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a/>', "entity declarations"),
        ("<a>" * 1000, "nest more than"),
    ],
    ids=["cut", "repeat", "entity", "deep"],
)
def test_bad_xml_is_named(connection, tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        wngraph.tag_corpus(connection, write(tmp_path / "in.xml", text))
