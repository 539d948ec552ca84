"""A language with many sources: its entries are one voice, and what is no lemma gets no link."""

import json

import numpy as np
import pytest
import toy
from support import column, load, write

import wngraph
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.learned import second_pass
from wngraph.mapping.learned.features import Features
from wngraph.mapping.learned.forms import FormKind, form_kind
from wngraph.mapping.senses import dictionaries
from wngraph.store.sources import whole_sources

ENTRIES = """\
word\tpos\tgloss
orilla\tnoun\tbank (land beside a river)
caudal\tnoun\triver
r.\tnoun\tabbreviation of río
cauce\tnoun\tsynonym of río
"""


@pytest.fixture
def large(loaded, tmp_path, monkeypatch):
    monkeypatch.setattr(dictionaries, "_WORDS_OF_A_LARGE_LANGUAGE", 5)
    load(loaded, "translations", write(tmp_path / "entries.tsv", ENTRIES), lang="es")
    return loaded


def links(db):
    wngraph.map_language(db, "es")
    query = "MATCH (w)-[l:MAPPED_TO|CANDIDATE_FOR]->(s) RETURN w.name, s.id, properties(l)"
    return {(word, toy.NAME[synset]): link for word, synset, link in db.read(query)}


def test_entries_and_tables_are_weighed_together_and_each_reason_is_stored(large):
    found = links(large)
    shore = found["orilla", "shore"]
    assert {"senses", "tables"} <= set(shore["evidence"])
    assert shore["confidence"] >= 0.5 > found.get(("orilla", "lender"), {}).get("confidence", 0)
    tables = "MATCH (t:TranslationSet) WHERE t.id IN $ids RETURN t.gloss"
    assert column(large, tables, ids=shore["sets"]) == ["edge of a river"]
    assert "sets" not in found["caudal", "river"]
    meant = "MATCH (:TranslationSet {name: 'orilla'})-[m:MEANS]->(s) RETURN [s.id, m.confidence]"
    assert column(large, meant) == [[toy.ID["shore"], shore["confidence"]]]


def test_markup_affixes_abbreviations_and_inflections_are_no_lemmas(large, tmp_path):
    filler = "".join(f"thing {{n}} :: cosa{a}{b}\n" for a in "bcdfgjlm" for b in "bcdfgjlmnp")
    table = 'river {n} (large stream) :: r., ríos, flumen, fluvio-, el "gran" río\n'
    load(large, "translations", write(tmp_path / "en-es-enwiktionary.more.txt", filler + table))
    words = {word for word, synset in links(large) if synset == "river"}
    assert {"río", "flumen", "caudal"} <= words
    assert not words & {"r.", "ríos", "fluvio-", 'el "gran" río'}


def test_a_village_is_not_the_country_that_it_lies_in(db, tmp_path):
    synsets = {
        "country": ("n", "Peru", "a country", ""),
        "village": ("n", "village", "a place", ""),
    }
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wn", synsets))
    entries = {"Piruw": "Peru", "Chinchiru": "A village in Cusco, Peru"}
    rows = (
        {"word": word, "pos": "name", "lang_code": "qu", "senses": [{"glosses": [gloss]}]}
        for word, gloss in entries.items()
    )
    load(db, "translations", write(tmp_path / "kaikki.jsonl", "\n".join(map(json.dumps, rows))))
    wngraph.map_language(db, "qu")
    assert column(db, "MATCH (w)-[:MAPPED_TO]->(:Synset) RETURN w.name") == ["Piruw"]


@pytest.mark.parametrize(
    ("label", "kind"),
    [
        ("perfective form", FormKind.SYNONYM),
        ("Reflexive", FormKind.VOICE),
        ("past passive participle", FormKind.PARTICIPLE),
        ("feminine singular past participle", FormKind.SAME_WORD),
        ("diminutive", FormKind.DERIVED),
        ("initialism", FormKind.SAME_WORD),
        ("third-person plural perfective", FormKind.SAME_WORD),
    ],
)
def test_a_label_tells_a_word_of_its_own_from_a_form(label, kind):
    assert form_kind(label) == kind


def test_a_words_meanings_and_its_pages_decide_between_equal_synsets(loaded):
    lexicon = Lexicon(loaded, whole_sources(loaded))
    synsets = np.array([lexicon.wordnet.number[toy.ID[x]] for x in ("slope", "shore", "lender")])

    def weighed(**columns):
        named = {f"pages/{name}": np.array(values) for name, values in columns.items()}
        found = Features(np.zeros(3, int), synsets, named, {})
        return second_pass.confidences(lexicon, found, np.array([0.95, 0.6, 0.6]), has_voters=True)

    _, shore, lender = weighed()
    assert shore > lender
    assert weighed(association=[0, 0, 0.5])[2] > lender
