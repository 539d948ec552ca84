"""The learned mapping and its evidence. `test_first_use` runs it on the real WordNet."""

import json
import random

import pytest
import toy
from support import column, load, write

import wngraph
from wngraph.errors import LanguageError
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.learned import features, ranker, training_sets
from wngraph.mapping.learned.method import Learned, LearnedSettings
from wngraph.store.sources import whole_sources


@pytest.fixture
def english(db, tmp_path):
    load(db, "wordnet", toy.write_wordnet(tmp_path / "english"))
    return db


def built(db, lang, tmp_path, **options):
    entries = wngraph.build(db, lang, tmp_path / "out.tab", **options).entries
    return {(entry.word, toy.NAME.get(entry.synset)): entry for entry in entries}


def evidence(db, lang):
    """Every candidate's features, by word and toy name."""
    learned = Learned(Lexicon(db, whole_sources(db)), lang, LearnedSettings())
    wsd = wngraph.disambiguate(db) if learned.wants_readings else None
    target = learned.target(wsd)
    found, ids = features.gather(target), learned.lexicon.wordnet.ids
    return {
        (target.keys[word], toy.NAME.get(ids[synset], ids[synset])): {
            n: c[row] for n, c in found.columns.items()
        }
        for row, (word, synset) in enumerate(zip(found.words, found.synsets, strict=True))
    }


def test_english_and_one_list_are_enough_and_glosses_choose(english, tmp_path):
    rows = "en,qu,gloss\nbank,pata,the edge of a river\nbank,qullqi wasi,a firm that lends money\n"
    load(english, "translations", write(tmp_path / "list.csv", rows))
    found = built(english, "qu", tmp_path)
    assert found.keys() == {("pata", "shore"), ("qullqi wasi", "lender")}
    assert found["pata", "shore"].evidence == ["senses"]


def test_a_crowd_of_translations_are_no_synonyms(english, tmp_path):
    crowd = "".join(f"wa{a}{b},water\n" for a in "bdfghjklmnpqrst" for b in "bdfghjklmnpqrst")
    load(english, "translations", write(tmp_path / "a.csv", f"qu,en\n{crowd}ka,river\nku,river\n"))
    found = evidence(english, "qu")
    assert found["ka", "river"]["synonyms/mean"] > 0
    assert found["wabb", "water"]["synonyms/mean"] == 0


def test_a_list_may_be_into_any_language_with_a_wordnet(english, manifest, tmp_path):
    load(english, "translations", write(tmp_path / "list.csv", "qu,fr\nmayu,rivière\nyaku,eau\n"))
    with pytest.raises(LanguageError, match="into fr, which has no wordnet"):
        wngraph.map_language(english, "qu")
    load(english, "wordnet", manifest.with_name("wn-data-fra.tab"))
    assert built(english, "qu", tmp_path).keys() == {("mayu", "river"), ("yaku", "water")}


def test_votes_come_through_a_table_that_two_files_share(loaded, tmp_path):
    table = "spring {n} (season after winter) :: printemps\n"
    load(loaded, "translations", write(tmp_path / "en-fr-enwiktionary.txt", table))
    found = evidence(loaded, "es")
    assert found["primavera", "springtime"]["votes/languages"] == 1
    assert found["primavera", "source"]["votes/languages"] == 0


def test_a_pivot_reaches_a_word_with_no_english_translation(loaded, tmp_path):
    load(loaded, "translations", write(tmp_path / "list.csv", "qu,es\nchiri,frío\n"))
    assert evidence(loaded, "qu")["chiri", "cold"]["pivots/support"] > 0.5


def test_titles_and_aliases_map_words_that_no_dictionary_has(english, tmp_path):
    articles = {
        "en": {"title": "River"},
        "qu": {"title": "Mayu (yaku)", "redirects": ["Hatun mayu"]},
    }
    load(english, "wikipages", write(tmp_path / "p.jsonl", json.dumps({"articles": articles})))
    found = evidence(english, "qu")
    assert (
        found["mayu", "river"]["titles/probability"]
        > found["hatun mayu", "river"]["titles/probability"]
        > 0
    )
    assert ("mayu", "river") in built(english, "qu", tmp_path, min_confidence=0.2)


def test_shared_pages_propose_a_word_that_no_dictionary_has(loaded, tmp_path):
    pages = [
        {"en": (f"Zzz{n}", "The sea wall."), "es": (f"Zzz{n}", "El malecón.")} for n in range(4)
    ]
    load(loaded, "wikipages", toy.write_pages(tmp_path / "walls.jsonl", pages))
    assert evidence(loaded, "es")["malecón", "wall"]["pages/association"] > 0


def test_cognates_follow_the_endings_that_the_dictionary_shows(db, tmp_path):
    stems = ["crea", "forma", "rela", "opera", "vibra", "medita"]
    synsets = {stem: ("n", f"{stem}tion", "an act", "") for stem in stems}
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wn", synsets))
    rows = "".join(f"{stem}tion,{stem}ción\n" for stem in stems[:-1])
    load(db, "translations", write(tmp_path / "list.csv", "en,es\n" + rows))
    meditation = toy.NAME[f"{toy.offsets(synsets)['medita']}-n"]
    assert evidence(db, "es")["meditación", meditation]["cognates/reliability"] > 0.5


def test_a_words_family_speaks_for_derived_synsets(english, tmp_path):
    rows = "en,qu,pos\nlend,manuy,v\nloan,manuyna,n\n"
    load(english, "translations", write(tmp_path / "list.csv", rows))
    assert evidence(english, "qu")["manuyna", "loan"]["derivation/derived"] > 0


def test_a_loaded_wordnet_is_kept_its_gaps_respected_and_only_new_leaves_it_out(loaded, tmp_path):
    rows = f"{toy.ID['wall']}\tspa:lemma\tdique\n{toy.ID['river']}\tspa:lemma\trío\n"
    load(
        loaded,
        "wordnet",
        write(tmp_path / "own.tab", rows + f"{toy.ID['winter']}\tspa:lemma\tGAP!"),
    )
    whole, new = built(loaded, "es", tmp_path), built(loaded, "es", tmp_path, only_new=True)
    assert whole.keys() - new.keys() == {("dique", "wall"), ("río", "river")}
    assert whole["dique", "wall"].confidence == 1
    assert ("agua", "water") in new
    assert ("invierno", "winter") not in whole


def test_min_confidence_moves_the_threshold_and_senses_come_surest_first(loaded, tmp_path):
    wngraph.unload(loaded, "wn-data-fra")
    levels = (None, 0.5, 0.2)
    found = [built(loaded, "fr", tmp_path, min_confidence=c, without="senses") for c in levels]
    assert found[0] == found[1]
    assert found[1].keys() < found[2].keys()
    order = [(entry.word, -entry.confidence) for entry in found[2].values()]
    assert order == sorted(order)
    assert all(entry.evidence for entry in found[2].values())


@pytest.fixture
def taught(db, tmp_path, monkeypatch):
    """Three wordnets that always take an English word's last sense, against every prior."""
    rng = random.Random(0)
    words = ["".join(rng.choices("bcdfglmnprst", k=8)) for _ in range(300)]
    synsets = {f"{word}{n}": ("n", word, "a thing", "") for word in words for n in (0, 1)}
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wn", synsets))
    ids = {name: f"{offset}-n" for name, offset in toy.offsets(synsets).items()}
    for lang in ("gn", "ay", "nv", "qu"):
        own = {word: "".join(rng.choices("aeiouwxyz", k=9)) for word in words}
        listed = "".join(f"{word},{own[word]}\n" for word in words)
        load(db, "translations", write(tmp_path / f"{lang}.csv", f"en,{lang}\n{listed}"))
        senses = [(ids[f"{w}1"], own[w]) for w in words] + [
            (ids[f"{w}0"], f"other {w}") for w in words
        ]
        if lang != "qu":
            rows = "".join(f"{synset}\t{lang}:lemma\t{word}\n" for synset, word in senses)
            load(db, "wordnet", write(tmp_path / f"{lang}.tab", rows))
    monkeypatch.setattr(training_sets, "_LEAST_SENSES", 100)
    return db


def test_it_learns_from_loaded_wordnets_once(taught, tmp_path, caplog):
    entries = wngraph.build(taught, "qu", tmp_path / "qu.tab", without="senses").entries
    assert len(entries) == 300
    assert {entry.synset_name[-2:] for entry in entries} == {"02"}
    assert column(taught, "MATCH (m:WngraphModel) RETURN left(m.text, 4)") == ["tree"]
    caplog.set_level("INFO", "wngraph")
    wngraph.map_language(taught, "gn")
    assert "Learning" not in caplog.text


def test_a_teachers_features_are_the_same_whatever_its_wordnet_says(loaded, manifest, tmp_path):
    """It has votes in the tables, entries, titles and page text, by which it could leak."""
    table = "bank {n} (institution that lends money) :: banque\nspring {n} (season) :: printemps\n"
    load(loaded, "translations", write(tmp_path / "en-fr-enwiktionary.txt", table))
    wordnet, found = manifest.with_name("wn-data-fra.tab"), []
    swapped = toy.FRENCH | {"shore": "banque", "lender": "rive", "source": "printemps"}
    for senses in (toy.FRENCH, swapped | {"springtime": "source"}):
        rows = "".join(f"{toy.ID[name]}\tfra:lemma\t{word}\n" for name, word in senses.items())
        load(loaded, "wordnet", write(wordnet, rows))
        wngraph.disambiguate(loaded)
        found.append(next(training_sets.plan(Lexicon(loaded, whole_sources(loaded)), ["fr"]))())
    true, false = found
    assert true.right.sum() == len(toy.FRENCH)
    assert true.right.tolist() != false.right.tolist()
    assert {"senses", "titles", "pivots"} <= true.features.reasons.keys()
    for name, values in true.features.columns.items():
        assert false.features.columns[name].tolist() == values.tolist(), name


def test_the_default_model_knows_exactly_todays_features(loaded):
    line = next(
        x
        for x in ranker.DEFAULT_MODEL.read_text("utf-8").splitlines()
        if x.startswith("feature_names=")
    )
    known = {name.replace("_", " ") for name in line.partition("=")[2].split()}
    made = next(iter(evidence(loaded, "fr").values()))
    assert known == {name for name in made if not name.startswith("pages/")}


def test_the_tables_of_a_file_that_also_has_entries_are_used(db, tmp_path):
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wordnet"))
    table = {"word": "river", "pos": "noun", "lang_code": "en"}
    table["translations"] = [{"lang_code": "qu", "word": "mayu", "sense": "large stream"}]
    entry = {"word": "yaku", "pos": "noun", "lang_code": "qu", "senses": [{"glosses": ["water"]}]}
    lines = "".join(json.dumps(each) + "\n" for each in (table, entry))
    load(db, "translations", write(tmp_path / "kaikki.jsonl", lines))
    wngraph.map_language(db, "qu")
    assert {row["word"] for row in wngraph.wordnet_rows(db, "qu")} == {"mayu", "yaku"}
