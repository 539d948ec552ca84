"""Regenerate the learned mapping's default model.

    python scripts/train_default_model.py MANIFEST

The manifest must list at least three wordnets beside English, with their dictionaries.
"""

import logging
import sys

import wngraph
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.learned.method import Learned, LearnedSettings
from wngraph.mapping.learned.ranker import DEFAULT_MODEL

# Stricter than a model of loaded wordnets: it serves where none can vote a wrong sense down.
MISSING_PAIR_WEIGHT = 0.6

if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("wngraph").setLevel(logging.INFO)
    with wngraph.Database() as db:
        loaded = wngraph.load_sources(db, wngraph.read_manifest(sys.argv[1]))
        sources = [each.source for each in loaded]
        readings = wngraph.disambiguate(db, sources=sources)
        model = Learned(Lexicon(db, sources), "en", LearnedSettings()).learn(
            readings, MISSING_PAIR_WEIGHT
        )
    DEFAULT_MODEL.write_text(model, encoding="utf-8", newline="\n")
    print(f"Wrote {DEFAULT_MODEL}")
