"""The thesis's comparison of methods, on Spanish.

    python benchmarks/thesis.py DATA [--engine gds|local] [--only METHOD...]

DATA holds thesis.toml and the gold. Scores are on the half of the gold's words that nothing was
chosen on. Use a home of its own, in WNGRAPH_HOME: each run replaces that method's last one.
"""

import argparse
import time
from pathlib import Path

from scoring import SPANISH_GOLD, held_out_scorer

import wngraph
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.runner import make_mapping
from wngraph.memory import collect_seldom
from wngraph.wsd.methods import METHODS

TOP_K = (10, 20, 50, 100, 200)
FEWER_LANGUAGES = ("en", "en,fr")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--engine", default="local")
    parser.add_argument("--only", nargs="+", default=list(METHODS))
    options = parser.parse_args()
    collect_seldom()
    with wngraph.Database() as db:
        loaded = wngraph.load_sources(db, wngraph.read_manifest(options.data / "thesis.toml"))
        sources = [each.source for each in loaded]
        lexicon = Lexicon(db, sources)
        score = held_out_scorer(db, options.data / SPANISH_GOLD)

        def report(method, languages, run, mapping, **settings):
            links = make_mapping(lexicon, "es", mapping, None, options.engine, settings).link(run)
            k = settings.get("k", "")
            print(f"| {method} | {languages} | {mapping} | {k} | {score(links)} |", flush=True)

        def disambiguate(method, **settings):
            start = time.perf_counter()
            run = wngraph.disambiguate(
                db, method, engine=options.engine, sources=sources, **settings
            )
            print(f"{method} {settings}: {time.perf_counter() - start:.0f} s", flush=True)
            return run

        print("| method | languages | mapping | k | P | R | F1 | synsets | Core |")
        for method in options.only:
            run = disambiguate(method)
            for k in TOP_K:
                report(method, "all", run, "cosine", k=k)
            report(method, "all", run, "translation")
            if method == "multilingual-graph":
                report(method, "all", None, "direct")
        for method in options.only:
            for languages in FEWER_LANGUAGES if method != "bilingual" else ():
                report(method, languages, disambiguate(method, languages=languages), "cosine", k=50)


if __name__ == "__main__":
    main()
