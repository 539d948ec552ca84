"""Sending links out for review, as a sheet."""

from itertools import islice
from pathlib import Path

from wngraph import overwriting
from wngraph.errors import InputError, StateError, WngraphError
from wngraph.review import sheets
from wngraph.review.columns import IN_SAMPLE, VERDICTS, WIDTHS
from wngraph.review.entries import QuotedEntry
from wngraph.review.words import Candidate, SenseView, WordView, current_cards, word_views
from wngraph.store import audit, backlog, decisions, precision, scripts
from wngraph.store.cards import SynsetCard
from wngraph.store.database import Database
from wngraph.store.decisions import Decided, place_of
from wngraph.store.freshness import current_mapping
from wngraph.store.runs import Run
from wngraph.store.sources import all_sources
from wngraph.text.spelling import match_key, spelt_as, written_form

_RIVALS_SHOWN = 4
_SWAYING = ("confidence", "evidence", "reason", "rivals")
"""Left empty in a sample, since they would sway the judgement that measures them."""

type Cells = dict[str, str | None]


def export_review(
    db: Database,
    lang: str,
    path: Path | str,
    *,
    limit: int = 500,
    word: str | None = None,
    loaded: bool = False,
    sample: int | None = None,
    force: bool = False,
) -> int:
    """Write the undecided links that are most doubtful and most used. Returns how many.

    Or else: every candidate of one `word`; the links of a `loaded` wordnet that the evidence
    speaks most against; or a random `sample` of so many links, by which precision is measured.
    A sheet that exists may hold someone's work, so only `force` replaces it.
    """
    code, lang, path = lang, scripts.mapped_language(db, lang), Path(path)
    if path.suffix.lower() not in sheets.SUFFIXES:
        raise InputError(path, f"end its name in {', '.join(sheets.SUFFIXES)}")
    overwriting.check_output(path, overwriting.SHEET, force)
    if (word is not None) + loaded + (sample is not None) > 1:
        raise WngraphError("give only one of --word, --loaded and --sample")
    for option, number in (("limit", limit), ("sample", sample)):
        if number is not None and number < 1:
            raise WngraphError(f"--{option} is {number}; it must be 1 or more")
    with db.exclusive():
        overwriting.protect_inputs(path, (source.path for source in all_sources(db)))
        run = scripts.as_asked(current_mapping(db, lang), code)
        decisions.apply(db, run)
        decided = decisions.by_place(db, lang)
        if word is not None:
            chosen = _of_word(db, run, decided, word)[:limit]
        elif loaded:
            chosen = _doubted(db, run, limit)
        elif sample:
            chosen = _sample(db, run, decided, sample)
        else:
            chosen = _doubtful(db, run, decided, limit)
        rows = _filled(db, run, decided, chosen, rivals=word is not None)
    cells = [[row.get(column) or "" for column in WIDTHS] for row in rows]
    sheets.write(path, WIDTHS, cells, ("decision", VERDICTS))
    return len(rows)


def _doubtful(db: Database, run: Run, decided: Decided, limit: int) -> list[Cells]:
    judged = {place for place, each in decided.items() if each.verdict}
    links = (x for x in backlog.links_by_doubt(db, run) if place_of(x.synset, x.word) not in judged)
    return [{"word": link.word, "synset": link.synset} for link in islice(links, limit)]


def _sample(db: Database, run: Run, decided: Decided, size: int) -> list[Cells]:
    drawn = precision.drawn(precision.random_order(db, run), decided)
    links = islice((link for link, verdict in drawn if not verdict), size)
    marks: Cells = {"sample": IN_SAMPLE, **dict.fromkeys(_SWAYING)}
    return [{"word": link.word, "synset": link.synset, **marks} for link in links]


def _of_word(db: Database, run: Run, decided: Decided, word: str) -> list[Cells]:
    lang = str(run.lang)
    known = decisions.spellings(db, lang, [key := match_key(word, lang)]).get(key, {})
    views = word_views(db, run, decided, spelt_as(written_form(word, lang), sorted(known))).values()
    pairs = [(c.word, c.synset) for view in views for s in view.senses for c in s.candidates]
    if not pairs:
        cause = "no source ties it to a synset" if known else "no source has it"
        raise StateError(f"{word!r} has no candidates in {lang}: {cause}")
    return [{"word": spelt, "synset": synset} for spelt, synset in dict.fromkeys(pairs)]


def _doubted(db: Database, run: Run, limit: int) -> list[Cells]:
    used = (source for source in all_sources(db) if source.name in run.sources)
    if not any(source.kind == "wordnet" and run.lang in source.languages for source in used):
        raise StateError(f"{run.id} used no wordnet of {run.lang} to audit; load one, and build")
    return [
        {
            "word": link.word,
            "synset": link.synset,
            "confidence": f"{link.support:.0%}",
            "reason": link.reason,
            "better": link.better,
            "better_gloss": link.better and f"{link.better_name}: {link.better_gloss}",
        }
        for link in audit.doubted_links(db, run, limit)
    ]


def _filled(
    db: Database, run: Run, decided: Decided, chosen: list[Cells], rivals: bool
) -> list[Cells]:
    words = sorted({str(row["word"]) for row in chosen})
    views = word_views(db, run, decided, words, rivals=rivals)
    synsets = (c.synset for view in views.values() for s in view.senses for c in s.candidates)
    cards, rows = current_cards(db, run, decided, synsets), []
    for row in chosen:
        view = views[str(row["word"])]
        if found := view.find(str(row["synset"])):
            defined = decided.get(place_of(found[1].synset))
            notes = {"language": run.lang, "definition": defined.definition if defined else None}
            rows.append(_cells(view, *found, cards) | notes | row)
    return rows


def _cells(
    view: WordView, sense: SenseView, link: Candidate, cards: dict[str, SynsetCard]
) -> Cells:
    card, entry = cards[link.synset], sense.entry
    rivals = [each for each in sense.candidates if each is not link and each.synset in cards]
    above = card.hypernym_name if card.concept else None
    placed = f"new concept under {above}: {card.hypernym_gloss}"
    return {
        "english": placed if above else ", ".join(card.english),
        "gloss": card.gloss,
        "name": card.name,
        "confidence": "" if link.confidence is None else f"{link.confidence:.0%}",
        "now": "in" if link.is_in else "out",
        "evidence": ", ".join(link.evidence),
        "example": link.example,
        "hypernym": above,
        "entry": _entry(sense.gloss, entry) if entry else "; ".join(view.tables[:_RIVALS_SHOWN]),
        "reason": " ".join(link.reasons),
        "rivals": "; ".join(_rival(each, cards[each.synset]) for each in rivals[:_RIVALS_SHOWN]),
    }


def _entry(gloss: str | None, entry: QuotedEntry) -> str:
    texts = dict.fromkeys(filter(None, [gloss, *islice(entry.definitions.values(), 1)]))
    return f"{': '.join(texts)} (line {entry.line})"


def _rival(link: Candidate, card: SynsetCard) -> str:
    return f"{card.name} ({'in' if link.is_in else 'out'}): {card.gloss.partition(';')[0]}"
