"""A word is its spelling. A key only finds it."""

import pytest
import toy
from support import load, write

import wngraph
from wngraph.errors import InputError

HEADER = "word,synset,decision\n"
# Two words with one key.
PAIRS = {
    "ru": ("осел", "осёл"),
    "de": ("Busse", "Buße"),
    "he": ("דָּבָר", "דֶּבֶר"),
}


@pytest.fixture
def english(db, tmp_path):
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wordnet"))
    return db


def pairs(db, lang):
    return {(toy.NAME[row["synset"]], row["word"]) for row in wngraph.wordnet_rows(db, lang)}


def decide(db, tmp_path, lang, rows):
    wngraph.import_review(db, write(tmp_path / "sheet.csv", HEADER + rows), lang)


@pytest.mark.parametrize("lang", PAIRS)
def test_each_keeps_its_own_senses(english, tmp_path, lang):
    first, second = PAIRS[lang]
    rows = f"en,{lang},pos\nriver,{first},n\nwinter,{second},n\n"
    load(english, "translations", write(tmp_path / "words.csv", rows))
    for without in ("senses", None):
        wngraph.map_language(english, lang, without=without)
        assert pairs(english, lang) == {("river", first), ("winter", second)}
    explained = wngraph.explain(english, lang, second)
    assert [toy.NAME[each.synset] for each in explained.synsets] == ["winter"]
    assert [entry.headword for entry in explained.entries] == [second]
    assert [toy.NAME[each.synset] for each in wngraph.look_up(english, first, lang)] == ["river"]
    tags = wngraph.tag_text(english, f"{first} {second}", lang, engine="local")
    assert [(tag.lemma, toy.NAME[tag.synset]) for tag in tags] == [
        (first.lower(), "river"),
        (second.lower(), "winter"),
    ]


def test_a_gloss_means_the_word_that_it_spells(english, tmp_path):
    russian = f"{toy.ID['river']}\trus:lemma\tосел\n{toy.ID['winter']}\trus:lemma\tосёл\n"
    load(english, "wordnet", write(tmp_path / "ru.tab", russian))
    words = write(tmp_path / "words.csv", "evn,ru,pos\nbira,осел,n\ntuge,осёл,n\n")
    load(english, "translations", words)
    wngraph.map_language(english, "evn")
    rows = wngraph.wordnet_rows(english, "evn", min_confidence=0)
    assert {(toy.NAME[row["synset"]], row["word"]) for row in rows} == {
        ("river", "bira"),
        ("winter", "tuge"),
    }


def test_a_decision_is_on_one_spelling(english, tmp_path):
    rows = "en,he,pos\nriver,דָּבָר,n\nriver,דֶּבֶר,n\nwinter,חֹרֶף,n\n"
    load(english, "translations", write(tmp_path / "words.csv", rows))
    wngraph.map_language(english, "he")
    with pytest.raises(InputError, match=r"line 2: .* may be .* or "):
        decide(english, tmp_path, "he", "דבר,river.n.01,reject\n")
    rows = "דָּבָר,river.n.01,reject\nדֶּבֶר,river.n.01,accept\nחרף,winter.n.01,reject\n"
    decide(english, tmp_path, "he", rows)
    assert pairs(english, "he") == {("river", "דֶּבֶר")}


def test_a_reviewer_may_correct_a_spelling(english, tmp_path, caplog):
    load(english, "translations", write(tmp_path / "words.csv", "en,ru,pos\nwinter,лед,n\n"))
    wngraph.map_language(english, "ru")
    decide(english, tmp_path, "ru", "лёд,winter.n.01,accept\n")
    wngraph.map_language(english, "ru", force=True)
    assert pairs(english, "ru") == {("winter", "лёд")}
    assert "Accepted words" not in caplog.text


def test_an_accepted_spelling_that_the_list_lost_is_pointed_out(english, tmp_path, caplog):
    def build(word):
        load(english, "translations", write(tmp_path / "qu.csv", f"en,qu\nriver,{word}\n"))
        caplog.clear()
        return {entry.word for entry in wngraph.build(english, "qu", tmp_path / "qu.tab").entries}

    build("mayo")
    decide(english, tmp_path, "qu", "mayo,river.n.01,accept\n")
    assert (build("mayo"), "Accepted words" in caplog.text) == ({"mayo"}, False)
    assert build("mayu") == {"mayo", "mayu"}
    assert f"\n  mayo  {toy.ID['river']}  river.n.01  accept" in caplog.text
    decide(english, tmp_path, "qu", "mayo,river.n.01,undo\n")
    assert (build("mayu"), "Accepted words" in caplog.text) == ({"mayu"}, False)


def test_decisions_follow_another_english_wordnet_by_ili(db, tmp_path, caplog):
    def use(synsets, release):
        for source in sorted(wngraph.status(db).sources, key=lambda source: source.is_english):
            if source.kind == "wordnet":
                wngraph.unload(db, source.name)
        ids = {name: f"{at}-{synsets[name][0]}" for name, at in toy.offsets(synsets).items()}
        ilis = "".join(f"i{list(toy.SYNSETS).index(n) + 1}\t{ids[n]}\n" for n in synsets)
        folder = toy.write_wordnet(tmp_path / release, synsets, release)
        load(db, "wordnet", folder, ili=write(tmp_path / f"ili-{release}.tab", ilis))
        load(db, "translations", write(tmp_path / "qu.csv", "en,qu\nriver,mayu\nwater,yaku\n"))
        caplog.clear()
        built = wngraph.build(db, "qu", tmp_path / "qu.tab")
        return {(entry.synset_name, entry.word) for entry in built.entries}

    use(toy.SYNSETS, "3.0")
    rows = "mayu,river.n.01,reject\nchiri,winter.n.01,add\npirqa,sea_wall.n.01,add\n"
    decide(db, tmp_path, "qu", rows)
    renumbered = {name: toy.SYNSETS[name] for name in sorted(toy.SYNSETS) if name != "wall"}
    assert use(renumbered, "3.1") == {("water.n.01", "yaku"), ("winter.n.01", "chiri")}
    assert "their ILI id: 1." in caplog.text
    assert f"pirqa  {toy.ID['wall']}  sea_wall.n.01  add" in caplog.text
    decide(db, tmp_path, "qu", "chiri,winter.n.01,undo\n")
    assert use(toy.SYNSETS, "3.0") == {("water.n.01", "yaku"), ("sea_wall.n.01", "pirqa")}
