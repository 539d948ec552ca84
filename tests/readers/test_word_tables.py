import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook
from support import read, write

from wngraph.errors import InputError
from wngraph.readers.dictionaries.categories import category_of
from wngraph.readers.dictionaries.form_glosses import headword_pointed_to
from wngraph.readers.formats import format_of
from wngraph.readers.records import DictionarySense, SenseExample, Variant


@pytest.fixture
def table(tmp_path):
    def entries(text, lang=None, name="list.csv"):
        return read(write(tmp_path / name, text), "bilingual", lang=lang)

    return entries


def pairs(found):
    senses = (record for record in found[0] if isinstance(record, DictionarySense))
    return [(sense.headword, sense.lang, *sense.glosses.values()) for sense in senses]


@pytest.mark.parametrize(
    "text",
    [
        "en\tes\tpos\ndog\tperro, can\tn\nto run\tcorrer\tv\n",
        "en;es;pos;remarks\ndog;perro, can;n;ok\nto run;correr;v;\n",
        'en,es,pos\ndog,"perro, can",n\nto run,correr,v',
        "\ufeffEnglish;Spanish;Part-of-speech\r\ndog;perro/can;N\r\n;;\r\nto run;correr;v.i.\r\n",
        "My word list;;\n\nPOS;ES;EN\nn;perro, can;dog\nverb (intr.);correr;to run\n",
        'No,Gloss (English),Spanish word,Category\n1,dog,"perro\ncan",noun\n2,to run,correr,verb\n',
        "pos,en,es\nn,dog,perro, can\npos,en,es\nv,to run,correr\nn,horse,#N/A\n",
    ],
)
def test_a_list_reads_alike_however_it_is_saved(table, text):
    assert [(s.headword, s.lang, s.pos, s.glosses) for s in table(text)[0]] == [
        ("perro", "es", "n", {"en": "dog"}),
        ("can", "es", "n", {"en": "dog"}),
        ("correr", "es", "v", {"en": "to run"}),
    ]


def test_all_that_a_row_says_of_its_sense_is_kept_as_written(table):
    records, skipped = table(
        "ID,Headword,Plural,POS,Gloss,French gloss,Definition,Example,Example translation,"
        "Semantic domain,Scientific name,IPA\n"
        "e7,kifi₂,kifaye,n.m.,k.o. fish (of rivers),poisson,a catfish,Na ci kifi.,I ate fish.,"
        "Animals,Clarias sp.,kiːfiː\n",
        "ha",
    )
    glosses = {"en": "k.o. fish (of rivers)", "fr": "poisson"}
    example = SenseExample("Na ci kifi.", {"en": "I ate fish."})
    facts = ((example,), ("Animals",), "Clarias sp.", "n.m.", False, 2, None, "e7")
    assert records == [
        DictionarySense("kifi", "ha", "n", 2, glosses, {"en": "a catfish"}, {}, *facts),
        Variant("kifaye", "ha", "kifi", "Plural", 2, "e7"),
    ]
    assert skipped == {"cells of the unused column “IPA”": 1}


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("ID,Headword,Gloss\ne1,ruwa,water\ne2,kare,dog\n", "ha"),
        ("id,word,translation\nw1,water,ruwa\nw2,dog,kare\n", "en,ha"),
        ("id,word,translation\nw1,water,ruwa\nw2,dog,kare\n", "ha"),
        ("No,English,Vernacular\n1,water,ruwa\n2,dog,kare\n", "ha"),
        ("No,English,Hausa\n1,water,ruwa\n2,dog,kare\n", None),
        ("id,en,ha\n1,water,ruwa\n2,dog,kare\n", None),
        ("word,translation,tag\nwater,ruwa,nature\ndog,kare,animal\n", "en,ha"),
        ("word,meaning\nwater,ruwa\ndog,kare\n", "ha"),
        ("English,My village\nwater,ruwa\ndog,kare\n", "ha"),
        ("English,Hausa singular,Hausa plural\nwater,ruwa,\ndog,kare,karnuka\n", "ha"),
        ("en,yo,ha,id\nwater,omi,ruwa,air\ndog,ajá,kare,anjing\n", "ha"),
        ("word,translation\nwater,ruwa\ndog,kare\n", "ha"),
        ("source,target\nruwa,water\nkare,dog\n", "ha,en"),
        ("en,Hausa,Hausa (Ajami),Hausa consultant\nwater,ruwa,رُوَا,Musa\ndog,kare,,\n", None),
        ("Lexeme Form,Citation Form,Glosses\nruwa,,water\nkar,kare,dog\n", "ha"),
        ("1,water,ruwa\n2,dog,kare\n", "ha"),
        ("w1,ruwa,water\nw2,kare,dog\n", "ha"),
        ("water ruwa\ndog kare\n", "ha"),
        ("ruwa - water\nkare - dog\n", "ha"),
    ],
)
def test_numbers_ids_and_other_languages_are_never_words(table, text, lang):
    assert pairs(table(text, lang)) == [("ruwa", "ha", "water"), ("kare", "ha", "dog")]


def test_a_column_of_indonesian_is_no_column_of_ids(table):
    rows = "en,id,pos\ndog,anjing,n\nthird,ke-3,a\nwater,air,n\n"
    assert pairs(table(rows))[0] == ("anjing", "id", "dog")
    assert pairs(table("en,pl\ndog,pies\n")) == [("pies", "pl", "dog")]


def test_a_first_row_of_words_is_no_header(table):
    found = table("in,en\nwoman,mujer\nhead,cabeza\n", "es")
    assert [word for word, *_ in pairs(found)] == ["en", "mujer", "cabeza"]


def test_the_smaller_language_has_the_headwords(table):
    assert pairs(table("es,qu\nperro,allqu\n")) == [("allqu", "qu", "perro")]
    assert pairs(table("Spanish,Quechua\nperro,allqu\n", "quz")) == [("allqu", "quz", "perro")]


def test_further_columns_without_a_header_are_synonyms_or_a_definition(table):
    found = table("road\tجاده\tراه\tمسیر\nhouse\tخانه\tمنزل\n", "fa", "list.tsv")
    assert [word for word, *_ in pairs(found)] == ["جاده", "راه", "مسیر", "خانه", "منزل"]
    [sense], _ = table("bank,ukingo,the edge of a river\n", "en,sw")
    assert sense.definitions == {"en": "the edge of a river"}


@pytest.mark.parametrize("comma", "፣፤،؛、，၊᠂")
def test_every_script_s_comma_parts_words(table, comma):
    assert [word for word, *_ in pairs(table(f"en,am\nhouse,ቤት{comma} ጎጆ\n"))] == ["ቤት", "ጎጆ"]


SPANISH = ["perro", "agua", "mujer", "hombre", "cabeza", "beber", "piedra", "fuego"] * 3


@pytest.mark.parametrize(
    ("text", "advice", "wrong", "right"),
    [
        ("allqu\tdog\nwasi\thouse\nyaku\twater\n", "give --lang", None, "qu"),
        ("en,es,qu\ndog,perro,allqu\n", "choose two", None, "qu"),
        ("word,gloss\n" + "".join(f"allqu,{x}\n" for x in SPANISH), "--lang qu,es", "qu", "qu,es"),
        ("allqu,dog\nwasi,house\nyaku,water\n", "--lang qu,en", "en,qu", "qu,en"),
        ("English,Quechua\ndog,allqu\n", "correct --lang", "ay", "qu"),
    ],
)
def test_an_ambiguous_table_gets_advice_that_works(table, text, advice, wrong, right):
    with pytest.raises(InputError, match=advice):
        table(text, wrong)
    assert pairs(table(text, right))[0][:2] == ("allqu", "qu")


@pytest.mark.parametrize("text", ["en,sw,pos\nwalk,tembea, enda,v\n", "en,sw\nrun, flee,kimbia\n"])
def test_a_row_whose_cells_have_slipped_is_refused(table, text):
    with pytest.raises(InputError, match=r"line 2.*quotes"):
        table(text)


def test_thousands_of_translations_cost_in_proportion(table):
    words = ", ".join(f"a{chr(0x4E00 + number)}" for number in range(5000))
    assert len(table(f'en,qu\nthing,"{words}"\n')[0]) == 5000
    with pytest.raises(InputError, match="line 2: the row gives 5,000 words"):
        table(f'en,qu\n"{words}","{words}"\n')


def test_markup_that_was_pasted_with_a_word_is_dropped(table):
    assert pairs(table("en,qu\n<b>dog</b>,**allqu**&nbsp;\n")) == [("allqu", "qu", "dog")]


def test_a_workbook_gives_its_sheets_of_words(tmp_path):
    book = Workbook()
    book.active.append(["Collected in 2019"])
    for name, row in [("Nouns", [1, "dog", "kare"]), ("Others", [2, True, "gaskiya"])]:
        sheet = book.create_sheet(name)
        sheet.append(["No", "English", "Hausa"])
        sheet.append(row)
    book.save(path := tmp_path / "list.xlsx")
    found = read(path, format_of(path, "translations").name)
    assert pairs(found) == [("kare", "ha", "dog"), ("gaskiya", "ha", "true")]
    assert [reason[:25] for reason in found[1]] == ["rows of the sheet “Sheet”"]


@pytest.mark.parametrize(
    ("pos", "labels"),
    [
        ("n", "Nome|noun (9/10)|Verbal noun|Noun.MLY|n.f.|Proper Name|сущ.|kata benda|名词"),
        ("v", "v.t.|Ditransitive verb|vi|Irregular Verb - li|Verbo|kata kerja|гл."),
        ("a", "Adjectivo|adj.|Adjective Phrase|Adjektiv"),
        ("r", "Advérbio|Adverbial modifier|adv"),
        ("x", "Preposição|Possessive pronoun|verb suffix|Demonstrativo1|Conjunção|intj|aux"),
        ("u", "Numeral|n/v|prep_phrase"),
    ],
)
def test_labels_of_parts_of_speech(pos, labels):
    assert {label: category_of(label).pos for label in labels.split("|")} == dict.fromkeys(
        labels.split("|"), pos
    )


@pytest.mark.parametrize(
    ("gloss", "headword"),
    [
        ("plural of chat", "chat"),
        ("(dated) Alternative form of clé (“key”)", "clé"),
        ("third-person singular present indicative of être.", "être"),
        ("diminutive of дом", "дом"),
        ("diminutive of дом: cottage", None),
        ("form of government", None),
        ("person of rank", None),
        ("past of a nation", None),
        ("contraction of the womb", None),
        ("kind of tree", None),
    ],
)
def test_a_gloss_that_only_names_another_word_is_no_sense(gloss, headword):
    pointer = headword_pointed_to(gloss)
    assert (pointer and pointer.headword) == headword


WORDS = st.from_regex(r"[a-zñя水][a-zñя水'\"\\=-]{0,6}[a-z]", fullmatch=True)


@given(st.lists(st.tuples(WORDS, WORDS), min_size=1, max_size=8), st.sampled_from(",;\t"))
def test_any_list_survives_a_spreadsheet_round_trip(tmp_path, rows, separator):
    path = tmp_path / "list.csv"
    with path.open("w", encoding="utf-8-sig", newline="") as stream:
        csv.writer(stream, delimiter=separator).writerows([("English", "qu"), *rows])
    assert pairs(read(path, "bilingual")) == [(word, "qu", gloss) for gloss, word in rows]
