"""Regenerate the learned mapping's default model.

    python scripts/train_default_model.py MANIFEST

The manifest must list at least three wordnets beside English, with their dictionaries, and some of
those languages' own entries.
"""

import logging
import sys

import wngraph
from wngraph.lexicon.lexicon import Lexicon
from wngraph.mapping.learned.method import Learned, LearnedSettings
from wngraph.mapping.learned.ranker import DEFAULT_MODEL

if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("wngraph").setLevel(logging.INFO)
    with wngraph.Database() as db:
        loaded = wngraph.load_sources(db, wngraph.read_manifest(sys.argv[1]))
        lexicon = Lexicon(db, [each.source for each in loaded])
        model = Learned(lexicon, "en", LearnedSettings()).model()
    DEFAULT_MODEL.write_text(model, encoding="utf-8", newline="\n")
    print(f"Wrote {DEFAULT_MODEL}")
