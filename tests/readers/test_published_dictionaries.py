"""CLDF, CC-CEDICT's format, and the entries of kaikki."""

import json

import pytest
from support import read, write

import wngraph
from wngraph.errors import InputError
from wngraph.readers.formats import format_of
from wngraph.readers.records import SenseExample, Variant

TERMS = "http://cldf.clld.org/v1.0/terms.rdf#"


def write_cldf(folder, module, **tables):
    """In a header, `name=term` gives a column its CLDF term."""
    described = []
    for component, text in tables.items():
        header, _, rows = text.partition("\n")
        columns = [column.partition("=") for column in header.split("|")]
        write(folder / f"{component}.txt", "|".join(name for name, *_ in columns) + "\n" + rows)
        schema = [
            {"name": name, "propertyUrl": term and TERMS + term}
            | ({"separator": ";"} if name.endswith("IDs") else {})
            for name, _, term in columns
        ]
        table = {"url": f"{component}.txt", "tableSchema": {"columns": schema}}
        described.append(table | {"dc:conformsTo": TERMS + component})
    about = {"dc:conformsTo": TERMS + module, "dc:license": "CC-BY-4.0", "tables": described}
    about["dialect"] = {"delimiter": "|"}
    return write(folder / "cldf-metadata.json", json.dumps(about, indent=1))


def test_a_cldf_dictionary_is_read_by_its_metadata(tmp_path):
    path = write_cldf(
        tmp_path / "cldf",
        "Dictionary",
        EntryTable="K=id|L=languageReference|W=headword|P=partOfSpeech|Variant_Form|Etymology\n"
        "e1|x|sor|Noun|sol|old\n",
        SenseTable="K=id|D=description|E=entryReference|Scientific_Name|alt_translation1\n"
        "s1|fish|e1||ikan\ns2|k.o. wrasse|e1|Labridae|\ns3|lost|e9||\n",
        ExampleTable="T=primaryText|R=translatedText|Sense_IDs\nSor na.|Eat fish.|s0; s1\n",
        LanguageTable="K=id|I=iso639P3code\nx|kgv\n",
    )
    write(tmp_path / "raw" / "db.sfm", "\\lx sor\n")
    [file] = wngraph.source_files("translations", tmp_path)
    assert (file.path, len(file.files)) == (path, 5)
    (fish, wrasse, variant), skipped = read(path, "cldf", lang="kgv,id")
    assert fish[:5] == ("sor", "kgv", "n", 2, {"en": "fish", "id": "ikan"})
    assert fish.examples == (SenseExample("Sor na.", {"en": "Eat fish."}),)
    assert (wrasse.scientific_name, wrasse.number, wrasse.id) == ("Labridae", "2", "s2")
    assert variant == Variant("sol", "kgv", "sor", "variant form", 2, "e1")
    assert skipped == {"senses of no entry": 1, "cells of the unused columns Etymology": 1}


def test_one_language_of_a_cldf_word_list_is_chosen(tmp_path):
    path = write_cldf(
        tmp_path,
        "Wordlist",
        FormTable="K=id|L=languageReference|P=parameterReference|F=form\n1|a|p|ya_wal\n2|b|p|ine\n",
        ParameterTable="K=id|N=name|Spanish_Gloss\np|the water|el agua\n",
        LanguageTable="K=id|I=iso639P3code|G=glottocode\na|abz|abui1241\nb||ende1235\n",
    )
    with pytest.raises(InputError, match="--lang: abz, qaa-x-ende1235"):
        read(path, "cldf")
    [sense], skipped = read(path, "cldf", lang="abz")
    assert (sense.headword, sense.glosses) == ("ya wal", {"en": "the water", "es": "el agua"})
    assert skipped == {"words of other languages": 1}
    assert read(path, "cldf", lang="qaa-x-ende1235")[0][0].headword == "ine"


def test_a_cldf_word_list_needs_no_metadata(tmp_path):
    path = write(tmp_path / "forms.csv", "ID,Language_ID,Parameter_ID,Form\n1,abz,water,ya\n")
    [sense], _ = read(path, format_of(path, "translations").name)
    assert (sense.headword, sense.lang, sense.glosses) == ("ya", "abz", {"en": "water"})


def test_cldf_tables_lie_within_the_dataset(tmp_path):
    path = write_cldf(tmp_path, "Wordlist", FormTable="F=form\na\n")
    write(path, path.read_text().replace("FormTable.txt", "../FormTable.txt"))
    with pytest.raises(InputError, match="not within its folder"):
        read(path, "cldf")


def test_cedict_has_a_sense_between_each_pair_of_slashes(tmp_path):
    path = write(
        tmp_path / "words.txt",
        "# A dictionary\n"
        "馬 马 [ma3] /horse/CL:匹[pi3]/knight (in chess/xiangqi)/\n"
        "馬兒 马儿 [ma3 r5] /erhua variant of 馬|马[ma3]/\n",
    )
    (horse, knight, variant), skipped = read(path, format_of(path, "translations").name)
    assert horse[:5] == ("马", "zh", "u", 2, {"en": "horse"})
    assert knight.glosses == {"en": "knight (in chess/xiangqi)"}
    assert variant == Variant("马儿", "zh", "马", "erhua variant", 3)
    assert sum(skipped.values()) == 1


def test_cc_canto_is_cantonese_and_numbers_its_senses(tmp_path):
    line = "傾 倾 [qing1] {king1} /(verb) 1. to chat; 2. to lean; (noun) 1. slope/ # a comment\n"
    senses, _ = read(write(tmp_path / "words.txt", line), "cedict")
    assert [(*sense[:3], sense.glosses["en"]) for sense in senses] == [
        ("傾", "yue", "v", "to chat"),
        ("傾", "yue", "v", "to lean"),
        ("傾", "yue", "n", "slope"),
    ]


def test_kaikki_gives_the_entries_of_the_wanted_languages(tmp_path):
    example = {"text": "Järvi on syvä.", "english": "The lake is deep."}
    lake = {"glosses": ["lake"], "raw_glosses": ["(geography) lake"], "examples": [example]}
    form = {"glosses": ["lakes"], "form_of": [{"word": "järvi"}], "tags": ["form-of", "plural"]}
    entries = [
        ("järvi", "fi", lake),
        ("järvet", "fi", form),
        ("sjö", "sv", lake),
        ("a", "en", lake),
    ]
    text = "".join(
        json.dumps({"word": word, "lang_code": code, "pos": "noun", "senses": [sense]}) + "\n"
        for word, code, sense in entries
    )
    (sense, variant), _ = read(write(tmp_path / "all.jsonl", text), "kaikki", lang="fi")
    assert sense[:5] == ("järvi", "fi", "n", 1, {"en": "(geography) lake"})
    assert sense.examples == (SenseExample("Järvi on syvä.", {"en": "The lake is deep."}),)
    assert variant == Variant("järvet", "fi", "järvi", "plural", 2)
    swedish, _ = read(write(tmp_path / "sv-extract.jsonl", text), "kaikki")
    assert [(x[0], *getattr(x, "glosses", ())) for x in swedish] == [
        ("järvi", "sv"),
        ("järvet",),
        ("a", "sv"),
    ]
