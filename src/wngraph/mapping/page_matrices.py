"""The thesis's two matrices, over the pages that have both text in a language and a reading."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from scipy import sparse

from wngraph.batches import batches
from wngraph.corpus.bags import ensure_bags
from wngraph.lexicon.lexicon import Lexicon
from wngraph.progress import task
from wngraph.store import pages
from wngraph.store.runs import Run
from wngraph.text.languages import ENGLISH

_PAGES_A_BATCH = 500


@dataclass(frozen=True)
class PageMatrices:
    words: list[str]
    term_counts: sparse.csr_array[np.float64]
    """Words x pages: how often."""
    page_synsets: sparse.csr_array[np.float64]
    """Pages x synsets: 1 where the page uses the synset."""


def read_matrices(
    lexicon: Lexicon, wsd: Run, ids: Sequence[str], lang: str, *, others_only: bool = False
) -> PageMatrices:
    """With `others_only`, the synsets that the language's own words were given are left out."""
    ensure_bags(lexicon, [lang], ids)
    number = lexicon.wordnet.number
    words: dict[str, int] = defaultdict(count().__next__)
    rows, counts, row_ends = array("i"), array("d"), [0]
    synsets, synset_ends = array("i"), [0]
    with task("Reading pages", len(ids), "pages") as advance:
        for batch in batches(ids, _PAGES_A_BATCH):
            for page in pages.read_pages(lexicon.db, batch, lexicon.page_sources, [lang]):
                rows.extend(map(words.__getitem__, page.bags[lang]))
                counts.extend(page.bags[lang].values())
                row_ends.append(len(rows))
            for found in pages.read_synsets(lexicon.db, wsd, batch, lang if others_only else ""):
                synsets.extend({number[synset] for synset in found})
                synset_ends.append(len(synsets))
            advance(len(batch))
    by_page = (np.array(counts), np.array(rows), np.array(row_ends))
    used = (np.ones(len(synsets)), np.array(synsets), np.array(synset_ends))
    return PageMatrices(
        list(words),
        sparse.csc_array(by_page, shape=(len(words), len(ids))).tocsr(),
        sparse.csr_array(used, shape=(len(ids), len(number))),
    )


def shared_pages(lexicon: Lexicon, wsd: Run | None, lang: str) -> list[str]:
    """The pages with text in the language and a reading or, without `wsd`, English text."""
    db, sources = lexicon.db, lexicon.page_sources
    english = pages.pages_read(db, wsd) if wsd else set(pages.pages_with_text(db, sources, ENGLISH))
    return [page for page in pages.pages_with_text(db, sources, lang) if page in english]
