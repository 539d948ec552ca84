from support import column, snapshot
from toy import ID

import wngraph
from wngraph.store import links, runs
from wngraph.store.own_synsets import own_synset, read_own_synsets
from wngraph.store.sense_choices import NewConcept, Outcome, ScoredSynset, SenseChoice, save_choices

BROOK = NewConcept(ID["river"], 0.8, "río", "k.o. river")


def judge(db, name):
    def sense(word):
        [found] = column(db, "MATCH (:Word {name: $word})-[:MEMBER_OF]->(s) RETURN s.id", word=word)
        return found

    run = runs.begin(db, runs.Run(name, runs.MAP, "learned", name, lang="es", threshold=0.5))
    choices = [
        SenseChoice(sense("agua"), Outcome.LINKED, "only one", [ScoredSynset(ID["water"], 0.9)]),
        SenseChoice(sense("río"), Outcome.NEW_CONCEPT, "a kind of river", concept=BROOK),
        SenseChoice(sense("frío"), Outcome.LEFT_OUT, "unsure", [ScoredSynset(ID["icy"], 0.1)]),
    ]
    save_choices(db, run, choices)
    return run


def test_choices_are_kept_for_each_run_and_go_with_it(loaded):
    before = snapshot(loaded)
    first, second = judge(loaded, "first"), judge(loaded, "second")
    own = own_synset("es", BROOK)
    runs.remove(loaded, first)
    meant = column(loaded, "MATCH ()-[:MEANS]->(s) RETURN s.id ORDER BY s.id")
    assert meant == [ID["water"], own.id]
    assert read_own_synsets(loaded, second) == {own.id: own}
    assert links.read_entries(loaded, second) == []
    assert [e[:3] for e in links.read_entries(loaded, second, own=True)] == [(own.id, "río", 0.8)]
    runs.remove(loaded, second)
    assert snapshot(loaded) == before


def test_choices_go_with_their_source(loaded):
    judge(loaded, "first")
    wngraph.unload(loaded, "spanish")
    assert column(loaded, "MATCH ()-[r:MEANS|JUDGED]->() RETURN r") == []


def test_an_own_id_rests_on_the_word_and_gloss_or_on_a_shared_name():
    def same(one, other):
        return own_synset("es", one).id == own_synset("es", other).id

    assert same(BROOK, BROOK._replace(hypernym=ID["water"], confidence=0.1, definition="small"))
    assert not same(BROOK, BROOK._replace(lemma="arroyo"))
    named = BROOK._replace(shared_name="Salmo trutta")
    assert same(named, named._replace(lemma="trucha", gloss="trout", shared_name="salmo  trutta"))
