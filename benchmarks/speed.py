"""Times of `tag`, and of the PageRank engines beside NetworkX, in one run.

    python benchmarks/speed.py CORPUS.xml

The database must hold disambiguated Wikipages. `semcor.py --xml` writes a corpus.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import networkx

import wngraph
from wngraph.corpus.bags import batches
from wngraph.corpus.lexicon import Lexicon
from wngraph.store import pages
from wngraph.store.sources import whole_sources
from wngraph.wsd.engines import TOLERANCE, GdsEngine, LocalEngine
from wngraph.wsd.multilingual_graph import MultilingualGraph, Settings

SENTENCE = "The crane lifted steel beams near the river bank."


def seconds(work):
    """Of the second go, when caches are warm."""
    work()
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_tagging(db, corpus, folder):
    def command(file):
        arguments = [sys.executable, "-m", "wngraph", "tag", file, "-o", folder / "out"]
        return seconds(lambda: subprocess.run(arguments, check=True, capture_output=True))

    (folder / "in.txt").write_text(SENTENCE, encoding="utf-8")
    instances = corpus.read_text(encoding="utf-8").count("<instance")
    print(f"tag, one sentence: CLI {command(folder / 'in.txt'):.1f} s")
    print(f"tag, one sentence: API {seconds(lambda: wngraph.tag_text(db, SENTENCE)):.1f} s")
    print(f"tag, {instances:,} instances: CLI {instances / command(corpus):,.0f} a second")
    through_api = seconds(lambda: wngraph.tag_corpus(db, corpus))
    print(f"tag, {instances:,} instances: API {instances / through_api:,.0f} a second")


def time_engines(db):
    lexicon = Lexicon(db, whole_sources(db))
    method = MultilingualGraph(lexicon, LocalEngine(), Settings())
    ids = pages.pages_with_text(db, lexicon.page_sources, "en")
    read = pages.read_pages(
        db, ids[:: len(ids) // 100 + 1], lexicon.page_sources, sorted(method.synsets_of)
    )
    graphs = [method.graph_of(page).graph for page in read]
    ways = {
        "NetworkX": lambda batch: [
            networkx.pagerank(g.to_networkx(), tol=TOLERANCE, max_iter=999) for g in batch
        ],
        "gds": GdsEngine(db).rank,
        "local": LocalEngine().rank,
    }
    for name, rank in ways.items():
        taken = seconds(lambda rank=rank: [rank(batch) for batch in batches(graphs, 25)])
        print(f"ranking a Multilingual Graph, {name}: {1000 * taken / len(graphs):.1f} ms")


if __name__ == "__main__":
    with wngraph.Database() as database, tempfile.TemporaryDirectory() as scratch:
        time_tagging(database, Path(sys.argv[1]), Path(scratch))
        time_engines(database)
