"""Why a word has the synsets that it has, and not the others."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial

from wngraph.errors import StateError
from wngraph.progress import log
from wngraph.review.entries import QuotedEntry, quoted_senses, quoted_variants
from wngraph.store import decisions, reasons, scripts
from wngraph.store.database import Database
from wngraph.store.freshness import current_mapping
from wngraph.store.lookup import Spelt
from wngraph.store.own_synsets import named_synsets
from wngraph.store.reasons import SynsetWord, TitledPage
from wngraph.store.runs import Run
from wngraph.store.sense_choices import StoredChoice, has_choices, read_choices
from wngraph.text.languages import ENGLISH
from wngraph.text.sounds import skeletons
from wngraph.text.spelling import match_key, spelt_as, split_title, written_form

_MOST_COGNATES = 3
# Only words whose sounds start alike are compared, which is quick.
_SHARED_SOUNDS = 3


@dataclass
class ExplainedSynset:
    synset: str
    name: str
    gloss: str
    accepted: bool = False
    confidence: float | None = None
    """None for a sense of one of the word's translations that scored too low to be stored."""
    review: str | None = None
    evidence: dict[str, float] = field(default_factory=dict)
    """Each kind of evidence for it, and its strength."""
    tables: list[str] = field(default_factory=list)
    votes: list[str] = field(default_factory=list)
    """Translations of the word that other languages' wordnets have in this synset."""
    titles: list[str] = field(default_factory=list)
    """Wikipages that the word names."""
    pages: list[str] = field(default_factory=list)
    """Some Wikipages that use both the word and the synset."""
    cognates: list[str] = field(default_factory=list)
    hypernym: str | None = None
    """For the language's own synset, the name of the English one that it is under."""
    reviewers: list[str] = field(default_factory=list)
    """Each one's verdict, and when it was given."""


@dataclass(frozen=True)
class Explanation:
    lang: str
    word: str
    run: str
    threshold: float
    synsets: list[ExplainedSynset]
    """The accepted ones first, from the surest down."""
    entries: list[QuotedEntry]
    """The word's senses in the language's dictionaries, and entries that call it a variant."""
    left_out: str | None = None
    """Why the export lacks the word, however sure its links are."""


def explain(db: Database, lang: str, word: str, *, all_scripts: bool = False) -> Explanation:
    """From the language's latest mapping."""
    code, lang = lang, scripts.mapped_language(db, lang)
    run, key = current_mapping(db, lang), match_key(word, lang)
    known = decisions.spellings(db, lang, [key]).get(key, {})
    words = Spelt(key, spelt_as(written_form(word, lang), known))
    if len(meant := {each.lower() for each in words.words}) > 1:
        log.warning("%r finds %s; give one to see it alone", word, " and ".join(sorted(meant)))
    choices = read_choices(db, run, words.words) if key and has_choices(db, run) else []
    found = _candidates(db, run, words, choices)
    _add_reviewers(db, lang, words, found)
    left_out = _keep_to_script(run := scripts.as_asked(run, code, all_scripts), word, found)
    accepted = {synset for synset, reason in found.items() if reason.accepted}
    entries = quoted_senses(db, run, choices, accepted) + quoted_variants(db, run, word)
    if not found and not entries:
        cause = (
            "no source ties it to a synset"
            if known
            else "no source has it; try its dictionary form"
        )
        raise StateError(f"{word!r} has no candidates in {lang}: {cause}")
    with ThreadPoolExecutor(1) as beside:
        paging = beside.submit(reasons.pages, db, run, key, list(found))
        _add_names(db, run, key, word, found)
        for synset, pages in paging.result().items():
            found[synset].pages = pages
    ranked = sorted(found.values(), key=lambda r: (not r.accepted, -(r.confidence or 0), r.name))
    return Explanation(lang, word, run.id, run.threshold, ranked, entries, left_out)


def _add_reviewers(
    db: Database, lang: str, words: Spelt, found: dict[str, ExplainedSynset]
) -> None:
    if any(reason.review for reason in found.values()):
        for each in decisions.read(db, lang):
            if each.word in words.words and each.synset in found:
                named = (said for said in each.said("verdict") if said.reviewer)
                found[each.synset].reviewers = [
                    f"{x.reviewer}: {x.value}, {x.time[:10]}" for x in named
                ]


def _keep_to_script(run: Run, word: str, found: dict[str, ExplainedSynset]) -> str | None:
    for reason in found.values():
        reason.accepted &= scripts.is_exported(run, word, bool(reason.review))
    if scripts.is_exported(run, word) or any(reason.accepted for reason in found.values()):
        return None
    return f"It is {scripts.not_in_script(run)}. {scripts.other_scripts_advice(run)}"


def _candidates(
    db: Database, run: Run, words: Spelt, choices: list[StoredChoice]
) -> dict[str, ExplainedSynset]:
    found: dict[str, ExplainedSynset] = {}
    for link in reasons.word_links(db, run, words):
        reason = ExplainedSynset(link.synset, link.name, link.gloss, link.accepted, link.confidence)
        reason.review, reason.hypernym = link.review, link.hypernym
        reason.evidence = dict(zip(link.kinds, link.strengths, strict=True))
        found.setdefault(link.synset, reason)
    rivals = dict(sorted(rival for choice in choices for rival in choice.rivals))
    for synset in named_synsets(db, rivals.keys() - found.keys()).values():
        found[synset.id] = ExplainedSynset(*synset, confidence=rivals[synset.id])
    for sense in reasons.translation_senses(db, run, words):
        if sense.lang == ENGLISH:
            reason = found.setdefault(
                sense.synset, ExplainedSynset(sense.synset, sense.name, sense.gloss)
            )
            reason.tables += sense.tables
        elif sense.synset in found:
            found[sense.synset].votes.append(f"{sense.lang}:{sense.word}")
    return found


def _pages_named(db: Database, run: Run, word: str, among: list[str] | None) -> list[TitledPage]:
    key = partial(match_key, lang=str(run.lang))
    pages = reasons.titles(db, run, list({key(word), word.lower()}), among)
    return [page for page in pages if key(word) in (key(split_title(n)[0]) for n in page.names)]


def _add_names(
    db: Database, run: Run, key: str, word: str, found: dict[str, ExplainedSynset]
) -> None:
    """Titles and cognates, which are told by the synset's words in other languages."""
    wanted = [s for s, reason in found.items() if reason.evidence.keys() & {"titles", "cognates"}]
    words: dict[str, list[SynsetWord]] = defaultdict(list)
    for each in reasons.synset_words(db, run, wanted):
        words[each.synset].append(each)
    named = []
    if any("titles" in reason.evidence for reason in found.values()):
        english = (each.word for own in words.values() for each in own if each.lang == ENGLISH)
        names = sorted({name[0].upper() + name[1:] for name in english})
        named = _pages_named(db, run, word, names) or _pages_named(db, run, word, None)
    for synset in wanted:
        reason, keys = found[synset], {each.key for each in words[synset]}
        if "titles" in reason.evidence:
            about = [
                p for p in named if any(split_title(t)[0].casefold() in keys for t in p.titles)
            ]
            reason.titles = sorted({page.page for page in about or named})
        if "cognates" in reason.evidence:
            reason.cognates = _cognates(key, words[synset])


def _cognates(key: str, words: list[SynsetWord]) -> list[str]:
    own, *others = skeletons([key, *(each.key for each in words)])
    alike = [
        (SequenceMatcher(None, own, sounds).ratio(), each)
        for sounds, each in zip(others, words, strict=True)
        if sounds[:_SHARED_SOUNDS] == own[:_SHARED_SOUNDS]
    ]
    alike.sort(key=lambda pair: -pair[0])
    return [f"{each.lang}:{each.word}" for _, each in alike[:_MOST_COGNATES]]
