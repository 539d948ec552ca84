"""Dictionaries, linked sense by sense, against a small model-written wordnet."""

import csv
import io
import lzma

import numpy as np
import pytest
import toy
from support import erase, load, write

import wngraph
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.learned.method import Learned
from wngraph.mapping.senses import lookup, polysemy, ranker, usage
from wngraph.mapping.senses.candidates import find_candidates
from wngraph.mapping.senses.concepts import genus_query
from wngraph.mapping.senses.kinship import with_kin_terms
from wngraph.mapping.senses.linker import SenseLinker
from wngraph.mapping.senses.queries import Query, QueryMaker, parts_of
from wngraph.mapping.senses.ranking import SenseRanker
from wngraph.mapping.senses.style import GlossStyle
from wngraph.readers.records import DictionarySense
from wngraph.store.account import read_account
from wngraph.store.sense_choices import Outcome
from wngraph.store.sources import whole_sources
from wngraph.text.glosses import Term, parse_gloss

SYNSETS = {
    "animal": ("n", "animal", "a living thing that moves and feeds", ""),
    "bird": ("n", "bird", "an animal with feathers and wings", "@ animal"),
    "writer": ("n", "writer", "a person who writes books", ""),
    "author": ("n", "Crane Stephen_Crane", "a writer of the United States", "@i writer"),
    "hoist": ("n", "crane", "a machine that lifts heavy loads", ""),
    "wader": ("n", "crane", "a large wading bird of marshes with a long neck", "@ bird"),
    "crab": ("n", "crab", "a sea animal with a shell and claws", "@ animal"),
    "meat": ("n", "crab crabmeat", "the pale soft food got from a sea animal with claws", ""),
    "plough": ("n", "tiller", "a tool that turns the soil", ""),
    "neighbor": ("n", "neighbor", "a person who lives next door", ""),
    "taro": ("n", "dasheen Colocasia_esculenta", "a plant grown for its root", ""),
    "hut": ("n", "hut", "a small simple shelter", ""),
    "beach": ("n", "beach", "the sand beside the sea", ""),
    "aunt": ("n", "aunt", "the sister of a parent", ""),
    "helium": ("n", "helium He", "a very light gas", ""),
    "toenail": ("n", "toenail", "the nail of a toe", ""),
    "insect": ("n", "fly", "a small insect with two wings", "@ animal"),
    "fly": ("v", "fly", "travel through the air", ""),
    "descend": ("v", "climb_down", "go down by hands and feet", ""),
    "hop": ("v", "hop", "jump on one foot", ""),
    "blunt": ("a", "blunt", "not sharp", ""),
    "dull": ("v", "blunt", "make less sharp", ""),
}
NAMES = {f"{offset}-{SYNSETS[name][0]}": name for name, offset in toy.offsets(SYNSETS).items()}
LINKED = [
    ("crane (bird)", "n", {"wader"}),
    ("crane (for lifting loads)", "n", {"hoist"}),
    ("to fly", "", {"fly"}),
    ("the fly", "", {"insect"}),
    ("climb.down", "v", {"descend"}),
    ("to hop; fly", "", {"hop", "fly"}),
    ("to be blunt", "v", {"blunt"}),
    ("toenails", "n", {"toenail"}),
    ("neighbour", "n", {"neighbor"}),
    ("toenaill", "n", {"toenail"}),
    ("Stephen Crane", "n", {"author"}),
    ("swamp tuber (Colocasia esculenta)", "n", {"taro"}),
]
PLACED = [
    ("k.o. crab", "n", "crab"),
    ("a particular kind of hut", "n", "hut"),
    ("mbolu.bird", "n", "bird"),
    ("bird sp.", "", "bird"),
    ("a kind of crab, blue, found in mud", "n", "crab"),
    ("crab; a kind of crab", "n", "crab"),
    ("father's younger sister", "n", "aunt"),
    ("raised hut in which yams are stored", "n", "hut"),
    ("Tuvo, beach on the north island", "n", "beach"),
]
NEITHER = [
    ("he", "", Outcome.FUNCTION_WORD),
    ("1PL.EXCL", "", Outcome.FUNCTION_WORD),
    ("fly", "preposition", Outcome.FUNCTION_WORD),
    ("a blorp- of one", "n", Outcome.LEFT_OUT),
    ("tiler", "n", Outcome.LEFT_OUT),
    ("blorp", "n", Outcome.LEFT_OUT),
    ("to be far too tired for anything", "v", Outcome.LEFT_OUT),
]
ROWS = [*LINKED, *PLACED, *NEITHER, ("crane", "n", None)]
WORDS = {row[:2]: f"wa{'kmnp'[n // 9]}{'bdfghlrst'[n % 9]}a" for n, row in enumerate(ROWS)}


@pytest.fixture(scope="class")
def english(connection, tmp_path_factory):
    erase(connection)
    load(connection, "wordnet", toy.write_wordnet(tmp_path_factory.mktemp("english"), SYNSETS))
    return connection


@pytest.fixture(scope="class")
def account(english, tmp_path_factory):
    text = io.StringIO()
    csv.writer(text).writerows([("en", "pos", "qaa"), *((*k, word) for k, word in WORDS.items())])
    load(english, "translations", write(tmp_path_factory.mktemp("list") / "a.csv", text.getvalue()))
    with pytest.MonkeyPatch.context() as patch:
        patch.delattr(Learned, "_link_words")  # One dictionary needs no word-level ranking.
        run = wngraph.map_language(english, "qaa")
    return {sense.headword: sense for sense in read_account(english, run).senses}


class TestOneDictionary:
    @pytest.mark.parametrize(("gloss", "pos", "synsets"), LINKED)
    def test_a_sense_gets_what_its_gloss_means(self, account, gloss, pos, synsets):
        assert set(map(NAMES.get, account[WORDS[gloss, pos]].synsets)) == synsets

    @pytest.mark.parametrize(("gloss", "pos", "hypernym"), PLACED)
    def test_a_narrower_sense_is_a_new_concept(self, account, english, gloss, pos, hypernym):
        sense = account[WORDS[gloss, pos]]
        assert sense.outcome == Outcome.NEW_CONCEPT
        query = "MATCH (:OwnSynset {id: $id})-[r]->(above:Synset) RETURN r.instance, above.id"
        ((is_instance, above),) = english.read(query, id=sense.synsets[0])
        assert NAMES[above] == hypernym
        assert bool(is_instance) == gloss.startswith("Tuvo")

    @pytest.mark.parametrize(("gloss", "pos", "outcome"), NEITHER)
    def test_the_rest_get_no_synset(self, account, gloss, pos, outcome):
        sense = account[WORDS[gloss, pos]]
        assert (sense.outcome, sense.synsets) == (outcome, [])

    def test_a_common_noun_is_no_persons_name(self, account):
        found = set(map(NAMES.get, account[WORDS["crane", "n"]].synsets))
        assert found
        assert found <= {"hoist", "wader"}

    def test_the_reason_quotes_the_note(self, account):
        assert '"bird"' in account[WORDS["crane (bird)", "n"]].reason

    def test_no_word_is_invented(self, account, english):
        words = english.read("MATCH (word:Word {lang: 'qaa'}) RETURN word.name")
        assert {name for (name,) in words} == set(WORDS.values())

    @pytest.mark.parametrize("gloss", ["he", "blorp", ""])
    def test_a_dictionary_may_have_nothing_to_link(self, english, gloss):
        linker = SenseLinker(Lexicon(english, whole_sources(english)), 0.5)
        (found,) = linker.judge([DictionarySense("x", "qaa", "u", 1, {"en": gloss}, {}, {})])
        assert found.outcome in (Outcome.FUNCTION_WORD, Outcome.LEFT_OUT)

    def test_a_definition_that_adds_to_its_gloss_narrows_it(self, english):
        def outcome(definition):
            sense = DictionarySense("x", "qaa", "n", 1, {"en": "crab"}, {"en": definition}, {})
            linker = SenseLinker(Lexicon(english, whole_sources(english)), 0.5)
            return next(linker.judge([sense])).outcome

        assert outcome("small blue crab found in mud") == Outcome.NEW_CONCEPT
        assert outcome("general name for crabs") == Outcome.LINKED

    def test_the_definition_has_the_head_that_a_short_gloss_hides(self, english):
        texts = ({"en": "hut beach"}, {"en": "hut that stands on a beach"})
        lexicon = Lexicon(english, whole_sources(english))
        (found,) = SenseLinker(lexicon, 0.5).judge(
            [DictionarySense("x", "qaa", "n", 1, *texts, {})]
        )
        assert NAMES[found.concept.hypernym] == "hut"

    def test_a_species_may_be_named_with_its_class(self, english, monkeypatch):
        lexicon = Lexicon(english, whole_sources(english))
        monkeypatch.setattr(lookup, "LIVING", lexicon.wordnet.lexfiles.tolist())
        (match,) = lookup.Lookup(lexicon).matches("en", Term("crane bird"))
        assert NAMES[lexicon.wordnet.ids[match.synset]] == "wader"
        assert not lookup.Lookup(lexicon).matches("en", Term("crane hut"))

    def test_only_a_dictionary_that_translates_gets_a_words_range(
        self, english, monkeypatch, tmp_path
    ):
        ids = {name: synset for synset, name in NAMES.items()}
        rows = f"i5\t{ids['crab']}\t\t20\tcrab:90:90\ni8\t{ids['meat']}\t\t1\t\n"
        for module, name, text in ((usage, "USAGE", rows), (polysemy, "POLYSEMY", "i5\t3:9:9\n")):
            (tmp_path / name).write_bytes(lzma.compress(text.encode()))
            monkeypatch.setattr(module, f"{name}_TABLE", tmp_path / name)
        lexicon = Lexicon(english, whole_sources(english))
        linker = SenseLinker(lexicon, 0.5)
        linker.ranker.usage = usage.WorldUsage.read(lexicon)
        linker.ranker.polysemy = polysemy.WorldPolysemy.read(lexicon)

        def synsets(other_gloss):
            glosses = enumerate(["crab", *[other_gloss] * 100])
            senses = [
                DictionarySense(f"w{n}", "qaa", "n", n, {"en": x}, {}, {}) for n, x in glosses
            ]
            ranked = next(linker.judge(senses)).ranked
            return {NAMES[lexicon.wordnet.ids[x.synset]] for x in ranked if x.confidence >= 0.5}

        assert synsets("hut") == {"crab"}
        assert synsets("hut, shed") == {"crab", "meat"}

    def test_the_model_knows_exactly_todays_features(self, english):
        ranking = SenseRanker(Lexicon(english, whole_sources(english)))
        queries = [Query((), "n", False, "a wading bird", "")]
        found = find_candidates(queries, ranking.lexicon, ranking.index)
        columns = ranking.features(queries, found, ranking.usage)
        assert sorted(columns) == ranker.feature_names()


def test_two_gloss_languages_narrow_each_other(loaded):
    lexicon = Lexicon(loaded, whole_sources(loaded))

    def synsets(**glosses):
        sense = DictionarySense("x", "qaa", "n", 1, glosses, {}, {})
        (found,) = SenseLinker(lexicon, 0.5).judge([sense])
        ids = [lexicon.wordnet.ids[each.synset] for each in found.ranked if each.confidence >= 0.5]
        return list(map(toy.NAME.get, ids))

    assert synsets(en="bank", fr="rive") == ["shore"]
    assert synsets(en="bank", fr="la banque") == ["lender"]
    assert synsets(fr="les rivières") == ["river"]


def test_a_kind_is_not_judged_by_its_own_translation(loaded):
    lookups = lookup.Lookup(Lexicon(loaded, whole_sources(loaded)))
    sense = DictionarySense("x", "qaa", "n", 1, {"fr": "sorte de rivière"}, {}, {})
    maker, parts = QueryMaker(lookups, GlossStyle()), parts_of(sense, lookups)
    asked = genus_query(sense, parts, maker(sense, parts), maker).query
    assert ([term.text for term in asked.terms], asked.context) == (["rivière"], "")


def test_other_sources_add_words_but_do_not_undo_a_note(loaded, tmp_path):
    rows = "en,es,pos\nbank (of a river),ribera,n\n"
    load(loaded, "translations", write(tmp_path / "mine.csv", rows))
    entries = wngraph.build(loaded, "es", tmp_path / "es.tab", engine="local").entries
    found = {(entry.word, toy.NAME.get(entry.synset)): entry.evidence for entry in entries}
    assert {key for key in found if key[0] == "ribera"} == {("ribera", "shore")}
    assert found["ribera", "shore"] == ["senses"]
    assert "tables" in found["agua", "water"]


@pytest.mark.parametrize(("release", "column"), [("3.0", 1), ("3.1", 2), ("2024", 0)])
def test_the_table_of_usage_is_found_by_each_releases_ids(
    db, tmp_path, monkeypatch, release, column
):
    row = ["i1", "00000001-n", "00000002-n", "7", "bank:3:4"]
    row[column] = toy.ID["shore"] if column else "i9"
    monkeypatch.setattr(usage, "USAGE_TABLE", tmp_path / "usage.tsv.xz")
    usage.USAGE_TABLE.write_bytes(lzma.compress("\t".join(row).encode()))
    load(db, "wordnet", toy.write_wordnet(tmp_path / "english"))
    db.write("MATCH (synset:Synset {id: $id}) SET synset.ili = 'i9'", id=toy.ID["shore"])
    (source,) = whole_sources(db)
    source.release = release
    lexicon = Lexicon(db, [source])
    found, shore = usage.WorldUsage.read(lexicon), lexicon.wordnet.number[toy.ID["shore"]]
    assert np.flatnonzero(found.wordnets).tolist() == [shore]
    assert found.tables[lexicon.words.find("en", "bank"), shore] == 4


@pytest.mark.parametrize(
    ("gloss", "terms"),
    [
        ("mother's brother", [("uncle", True)]),
        ("elder sister of father", [("aunt", True)]),
        ("a man's sister's son", [("nephew", True)]),
        ("daughter's husband", [("son-in-law", False)]),
        ("mother's father; father's father", [("grandfather", False)] * 2),
        ("wife's mother's brother", [("in-law", True)]),
        ("mother's milk", [("mother's milk", False)]),
    ],
)
def test_a_kin_term_goes_under_the_english_one(gloss, terms):
    parts = with_kin_terms(parse_gloss(gloss, "en").parts)
    assert [(part.terms[0].text, part.is_kind) for part in parts] == terms
