"""Linking synsets to the Wikipages that are about them."""

from collections.abc import Iterable, Sequence
from itertools import chain

from wngraph.batches import batches
from wngraph.code_versions import LINKING
from wngraph.encoder.model import default_encoder
from wngraph.lexicon.lexicon import Lexicon
from wngraph.linking.subjects import Subject, subjects
from wngraph.load.rereading import current_sources
from wngraph.progress import log
from wngraph.store import matches, pages, runs, schema
from wngraph.store.database import Database
from wngraph.store.freshness import newer_sources
from wngraph.store.lexical import PageNames
from wngraph.store.runs import Run
from wngraph.store.sources import all_sources
from wngraph.text.languages import ENGLISH
from wngraph.wsd.methods import DEFAULT_METHOD
from wngraph.wsd.runner import current_disambiguation

THRESHOLD = 0.8
_PAGES_A_BATCH = 500


def link_synsets(db: Database, *, force: bool = False) -> Run:
    """Store an ABOUT relationship for each page whose subject is a synset, unless that is done.

    The default method's disambiguation is brought up to date and used, if there is one. Loaded
    links to Wikidata win.
    """
    with db.exclusive():
        loaded = current_sources(db)
        lexicon = Lexicon(db, loaded)
        lexicon.require_english()
        has_text = ENGLISH in lexicon.text_languages
        wsd = current_disambiguation(db, DEFAULT_METHOD, "local") if has_text else None
        used = [*lexicon.sources, *(source for source in loaded if source.kind == "links")]
        inputs = [default_encoder().sentence_fingerprint, wsd and [wsd.recipe, wsd.pages]]
        run = runs.describe(runs.LINK, "about", "", {}, used, LINKING, *inputs)
        run.threshold, run.wsd = THRESHOLD, wsd.id if wsd else None
        if not force and runs.is_finished(db, run):
            return runs.begin(db, run)
        log.info("Finding the subject of each Wikipage")
        found = _one_each(_subjects(lexicon, wsd)) if lexicon.page_sources else []
        schema.prepare(db)
        run = runs.begin(db, run, afresh=True)
        ids = lexicon.wordnet.ids
        matches.save_subjects(
            db, run, [[s.page, ids[s.synset], s.confidence, s.evidence] for s in found]
        )
        run.pages = run.links = run.synsets = len(found)
        runs.finish(db, run)
    return run


def refresh_links(db: Database) -> None:
    """If `link` was ever run, run it again where its sources have changed since."""
    run = runs.latest_linking(db)
    if run and (run.state != runs.FINISHED or newer_sources(run, all_sources(db))):
        link_synsets(db)


def _subjects(lexicon: Lexicon, wsd: Run | None) -> Iterable[Subject]:
    number, items = lexicon.wordnet.number, matches.items_of(matches.loaded(lexicon.db))
    published = [
        Subject(page, number[synset], 1.0, ["published"])
        for page, synset in matches.published_subjects(lexicon.db, items)
    ]
    titled = lexicon.page_titles.pages()
    qids = {page.id: page.qid for page in titled}
    ids, taken = lexicon.wordnet.ids, set(items.values())
    agreeing = (
        each
        for each in subjects(lexicon, titled, _synsets_read(lexicon, titled, wsd))
        if not (qids[each.page] and (ids[each.synset] in items or qids[each.page] in taken))
    )
    return chain(published, agreeing if qids else ())


def _synsets_read(
    lexicon: Lexicon, titled: list[PageNames], wsd: Run | None
) -> dict[str, set[str]]:
    """By page, the synsets that its titles were given in its text."""
    sets, read = lexicon.titles, {}
    heads = {
        page.id: lexicon.words.keys[head]
        for page, head in zip(titled, sets.heads.tolist(), strict=True)
        if page.lead
    }
    for batch in batches(list(heads), _PAGES_A_BATCH) if wsd else ():
        assert wsd
        for each in pages.read_readings(lexicon.db, wsd, batch):
            found = zip(each.words, each.synsets, strict=True)
            read[each.page] = {synset for word, synset in found if word == heads[each.page]}
    return read


def _one_each(found: Iterable[Subject]) -> Sequence[Subject]:
    """A synset keeps its surest page."""
    kept: dict[int, Subject] = {}
    for each in sorted(found, key=lambda s: (s.evidence != ["published"], -s.confidence, s.page)):
        if each.confidence >= THRESHOLD:
            kept.setdefault(each.synset, each)
    return list(kept.values())
