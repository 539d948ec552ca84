import random
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
import toy
from support import column, erase, load, succeeds, write

import wngraph
from wngraph.errors import StateError
from wngraph.lexicon import snapshot
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.learned import training_sets
from wngraph.store import lexical
from wngraph.store.sources import whole_sources


@pytest.fixture
def folder(connection):
    empty = snapshot.Snapshot(connection).folder
    shutil.rmtree(empty, ignore_errors=True)
    return empty


def mapped(db, lang="es"):
    wngraph.map_language(db, lang, engine="local", force=True)
    return wngraph.wordnet_rows(db, lang, min_confidence=0)


def test_a_snapshot_that_is_cut_short_or_gone_changes_nothing(folder, loaded):
    expected = mapped(loaded)
    parts = sorted(folder.glob("*.arrays"))
    assert len(parts) > 8
    for number, path in enumerate(parts):
        start = path.read_bytes()[: path.stat().st_size * number // len(parts)]
        path.unlink()
        path.write_bytes(start)
    assert mapped(loaded) == expected
    shutil.rmtree(folder)
    assert mapped(loaded) == expected


def test_an_edit_reads_only_that_list_again_and_its_old_parts_go(
    folder, loaded, manifest, monkeypatch
):
    _ = Lexicon(loaded, whole_sources(loaded)).words
    before, read, set_columns = set(folder.glob("*.arrays")), [], lexical.set_columns
    tables = manifest.with_name("en-es-enwiktionary.txt")
    load(loaded, "translations", write(tables, toy.SPANISH_TABLES.replace("río", "rio")))
    for name in ("synsets", "relations", "sense_columns", "page_names"):
        monkeypatch.setattr(lexical, name, None)
    monkeypatch.setattr(
        lexical, "set_columns", lambda *a: read.append(a[1].name) or set_columns(*a)
    )
    spanish = Lexicon(loaded, whole_sources(loaded)).words.numbers("es")
    assert "rio" in spanish
    assert read == ["spanish"]
    gone = before - set(folder.glob("*.arrays"))
    assert sorted(path.name.partition("-")[0] for path in gone) == ["sets", "words"]


def test_other_code_reads_again_and_removes_what_it_cannot_use(folder, loaded, monkeypatch):
    _ = Lexicon(loaded, whole_sources(loaded)).wordnet
    [old] = folder.glob("*.arrays")
    abandoned = write(folder.with_name("other") / "home.txt", str(folder / "no such home"))
    monkeypatch.setitem(vars(snapshot.LEXICON), "version", "later")
    assert len(Lexicon(loaded, whole_sources(loaded)).wordnet) == len(toy.SYNSETS)
    [new] = folder.glob("*.arrays")
    assert new != old
    assert not abandoned.parent.exists()


def test_a_source_that_changes_while_it_is_read_is_not_kept(folder, loaded):
    lexicon = Lexicon(loaded, whole_sources(loaded))
    wngraph.unload(loaded, "spanish")
    with pytest.raises(StateError, match="spanish was changed"):
        _ = lexicon.words


def test_two_processes_can_make_it_at_once(folder, loaded, cli_environment, tmp_path):
    text = write(tmp_path / "in.txt", "The bank lends money")
    with ThreadPoolExecutor(2) as pool:
        one, other = pool.map(lambda _: succeeds("tag", text), range(2))
    assert "bank.n.02" in one == other
    assert not list(folder.glob(".*"))


def store_again_shuffled(db, rng):
    nodes = db.read("MATCH (n) RETURN elementId(n), labels(n), properties(n)")
    edges = db.read("MATCH (a)-[r]->(b) RETURN elementId(a), elementId(b), type(r), properties(r)")
    erase(db)
    rng.shuffle(nodes)
    rng.shuffle(edges)
    create = "UNWIND $rows AS row CREATE (n:$(row[1])) SET n = row[2] RETURN row[0], elementId(n)"
    new = dict(db.write(create, rows=nodes))
    db.write(
        "UNWIND $rows AS row MATCH (a) WHERE elementId(a) = row[0] "
        "MATCH (b) WHERE elementId(b) = row[1] CREATE (a)-[r:$(row[2])]->(b) SET r = row[3]",
        rows=[[new[start], new[end], *rest] for start, end, *rest in edges],
    )


def test_the_order_of_storage_decides_nothing(folder, db, tmp_path, monkeypatch):
    """Training draws a sample of words, which must be the same however they are stored."""
    rng = random.Random(0)
    english = ["".join(rng.choices("bcdfglmnprst", k=8)) for _ in range(150)]
    synsets = {f"s{n}": ("n", " ".join(rng.sample(english, 2)), "a thing", "") for n in range(200)}
    load(db, "wordnet", toy.write_wordnet(tmp_path / "wn", synsets))
    offsets = toy.offsets(synsets)
    for lang in ("gn", "ay", "nv", "qu"):
        own = {word: "".join(rng.choices("aeiouwxyz", k=9)) for word in english}
        tables = [f"{w} {{n}} (a thing) :: {own[w]}, {own[rng.choice(english)]}\n" for w in english]
        load(db, "translations", write(tmp_path / f"en-{lang}-enwiktionary.txt", "".join(tables)))
        rows = [
            f"{offsets[s]}-n\t{lang}:lemma\t{own[x[1].split()[0]]}\n" for s, x in synsets.items()
        ]
        if lang != "qu":
            load(db, "wordnet", write(tmp_path / f"{lang}.tab", "".join(rows)))
    monkeypatch.setattr(training_sets, "_LEAST_SENSES", 100)
    monkeypatch.setattr(training_sets, "_WORDS_A_SET", 60)
    expected, take_model = (
        mapped(db, "qu"),
        "MATCH (m:WngraphModel) WITH m, m.text AS t DELETE m RETURN t",
    )
    [model] = column(db, take_model)
    store_again_shuffled(db, rng)
    shutil.rmtree(folder)
    assert mapped(db, "qu") == expected
    assert column(db, take_model) == [model]
    assert len({row["confidence"] for row in expected}) > 20
