"""The thesis's two matrices, over the pages that have both text in a language and a reading."""

from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from wngraph.corpus.bags import batches, ensure_bags
from wngraph.corpus.lexicon import Lexicon
from wngraph.progress import task
from wngraph.store import pages
from wngraph.store.runs import Run

_PAGES_A_BATCH = 500


@dataclass(frozen=True)
class Matrices:
    term_counts: "sparse.csr_array[np.float64]"
    """Words x pages: how often."""
    page_synsets: "sparse.csr_array[np.float64]"
    """Pages x synsets: 1 where the page uses the synset."""


def read_matrices(
    lexicon: Lexicon, wsd: Run, ids: Sequence[str], lang: str, words: Mapping[str, int]
) -> Matrices:
    """`words` gives the row of each key that is wanted."""
    ensure_bags(lexicon, [lang])
    number = lexicon.wordnet.number
    rows, counts, row_ends = array("i"), array("d"), [0]
    synsets, synset_ends = array("i"), [0]
    with task("Reading pages", len(ids), "pages") as advance:
        for batch in batches(ids, _PAGES_A_BATCH):
            for page in pages.read_pages(lexicon.db, batch, lexicon.page_sources, [lang]):
                bag = {words[key]: n for key, n in page.bags[lang].items() if key in words}
                rows.extend(bag)
                counts.extend(bag.values())
                row_ends.append(len(rows))
            for reading in pages.read_readings(lexicon.db, wsd, batch):
                synsets.extend({number[synset] for synset in reading.synsets})
                synset_ends.append(len(synsets))
            advance(len(batch))
    by_page = (np.array(counts), np.array(rows), np.array(row_ends))
    used = (np.ones(len(synsets)), np.array(synsets), np.array(synset_ends))
    return Matrices(
        sparse.csc_array(by_page, shape=(len(words), len(ids))).tocsr(),
        sparse.csr_array(used, shape=(len(ids), len(number))),
    )
