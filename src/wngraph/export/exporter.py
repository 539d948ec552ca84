"""Exporting the wordnet that `map` built."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TextIO

from wngraph import files, overwriting
from wngraph.errors import InputError, StateError, WngraphError
from wngraph.export import graphml, lmf, omw, publishing, rdf, rows
from wngraph.export.built import DEFAULT_BASE, INHERITED, BuiltWordnet
from wngraph.export.hierarchy import read_hierarchy
from wngraph.export.rows import SenseRow
from wngraph.linking.runner import refresh_links
from wngraph.linking.table import all_matches
from wngraph.progress import log
from wngraph.readers.synset_ids import princeton_ilis
from wngraph.settings import choose
from wngraph.sources.publication import Publication, checked_fields
from wngraph.store import decisions, lexical, links, publications, runs, scripts
from wngraph.store.account import Account, accounted_senses
from wngraph.store.database import Database
from wngraph.store.decision_checks import checked_decisions
from wngraph.store.decisions import Place, place_of
from wngraph.store.evidence import REVIEWED
from wngraph.store.freshness import current_mapping
from wngraph.store.links import Entry
from wngraph.store.own_synsets import is_own, read_own_synsets
from wngraph.store.precision import measured_precision, precision_sentence
from wngraph.store.runs import Run
from wngraph.store.sense_choices import has_choices
from wngraph.store.sources import all_sources, synset_ilis
from wngraph.text import iris
from wngraph.text.languages import named_tag
from wngraph.text.spelling import match_key


@dataclass(frozen=True)
class ExportFormat:
    write: Callable[[TextIO, BuiltWordnet], None]
    has_ilis: bool = True
    has_relations: bool = False
    has_links: bool = False
    has_own_synsets: bool = True
    has_dictionary_senses: bool = False
    is_for_wn: bool = False


_WRITERS = {
    "tab": ExportFormat(omw.write, has_ilis=False, has_own_synsets=False),
    "xml": ExportFormat(lmf.write, has_relations=True, has_links=True, is_for_wn=True),
    "ttl": ExportFormat(rdf.write_turtle, has_relations=True, has_links=True),
    "nt": ExportFormat(rdf.write_ntriples, has_relations=True, has_links=True),
    "jsonl": ExportFormat(rows.write_jsonl, has_dictionary_senses=True),
    "csv": ExportFormat(rows.write_csv, has_dictionary_senses=True),
    "graphml": ExportFormat(graphml.write, has_relations=True),
}
_EXAMPLES = 3
_ALL_REVIEWED = "A reviewer accepted every link in it. No precision was measured for them."
_OTHER_NAMES = {"omw": "tab", "lmf": "xml", "wn-lmf": "xml", "turtle": "ttl", "ntriples": "nt"}


@dataclass(frozen=True)
class Exported:
    path: Path
    run: Run
    entries: list[Entry]
    licences: dict[str, list[str]]
    """The names of the sources that it was built from, under each licence."""
    own_synsets_left_out: int = 0
    """How many of the language's own synsets the format cannot hold."""
    account: Account | None = None
    """From `build`: what became of each sense of the language's dictionaries."""
    other_scripts: str | None = None
    """Says how many words were left out for their script, if any were."""
    publication: Publication = field(default_factory=Publication)
    """What the owner has said of it, now or before."""
    precision: str = ""
    """A sentence on how many of the links are right."""


def check_base(base: str | None) -> str:
    """The start of IRIs, with a slash added if it does not end in a separator."""
    base = base or DEFAULT_BASE
    if not iris.is_iri(base):
        raise WngraphError(f"--base {base!r} is no IRI; write it as https://example.org/wordnet/")
    return base if base.endswith(("/", "#", ":")) else f"{base}/"


def check_confidence(min_confidence: float | None) -> None:
    if not 0 <= (min_confidence or 0) <= 1:
        raise WngraphError(f"--min-confidence is {min_confidence}, not from 0 to 1")


def check_output(
    path: Path, format: str | None, min_confidence: float | None, force: bool
) -> ExportFormat:
    """The writer for the file. It fails now if the export would fail later."""
    check_confidence(min_confidence)
    name = (format or path.suffix).lower().lstrip(".")
    if not format and name not in _WRITERS:
        known = ", ".join(f".{suffix}" for suffix in _WRITERS)
        raise InputError(path, f"its suffix names no format; end it in {known}, or give --format")
    writer = choose("format", _OTHER_NAMES.get(name, name), _WRITERS)
    overwriting.check_output(path, overwriting.EXPORT, force)
    return writer


def export_wordnet(
    db: Database,
    lang: str,
    path: Path | str,
    *,
    format: str | None = None,
    min_confidence: float | None = None,
    only_new: bool = False,
    all_scripts: bool = False,
    base: str | None = None,
    force: bool = False,
    only_reviewed: bool = False,
    id: str | None = None,
    label: str | None = None,
    email: str | None = None,
    licence: str | None = None,
    version: str | None = None,
) -> Exported:
    """Write the language's latest mapping. The file is replaced whole or not at all.

    `min_confidence` is by default the mapping's own threshold. With `only_new`, the links that a
    loaded wordnet of the language already has are left out. RDF's IRIs start with `base`.
    The words are in the script that `lang` states, or else in the main one, unless `all_scripts`.
    Only `force` replaces a file that is not an export. With `only_reviewed`, it holds just the
    links that a reviewer accepted and none disputes. The last five are remembered for the
    language's later exports, and "" withdraws one.
    """
    path = Path(path)
    given = checked_fields(
        {"id": id, "label": label, "email": email, "licence": licence, "version": version}
    )
    writer, base = check_output(path, format, min_confidence, force), check_base(base)
    with db.exclusive():
        sources = all_sources(db)
        overwriting.protect_inputs(path, (source.path for source in sources))
        wordnet = read_wordnet(db, lang, min_confidence, only_new, all_scripts, only_reviewed)
        wordnet.publication = replace(wordnet.publication, **given)
        wordnet.base, wordnet.ilis = base, read_ilis(db, wordnet.run) if writer.has_ilis else {}
        if writer.has_links:
            _add_matches(db, wordnet)
        if writer.has_dictionary_senses:
            _add_dictionary_senses(db, wordnet)
        if writer.has_relations:
            _add_relations(db, wordnet)
    left_out = 0 if writer.has_own_synsets else _drop_own_synsets(wordnet)
    with files.writing_text(path) as stream:
        writer.write(stream, wordnet)
    publications.remember(db, wordnet.lang, given)
    publishing.warn_of_licence(wordnet.publication.licence, wordnet.sources)
    if writer.is_for_wn:
        publishing.note_release(db, wordnet)
    return Exported(
        path,
        wordnet.run,
        wordnet.entries,
        wordnet.licences,
        left_out,
        other_scripts=wordnet.other_scripts,
        publication=wordnet.publication,
        precision=wordnet.precision,
    )


def read_ilis(db: Database, run: Run) -> dict[str, str | None]:
    ilis = synset_ilis(db)
    if any(s.format == "ili" and s.name in run.excluded for s in all_sources(db)):
        return {**princeton_ilis(ilis)}
    return ilis


def _add_matches(db: Database, wordnet: BuiltWordnet) -> None:
    """Links to other graphs, with the sources that they come from, but for excluded ones."""
    refresh_links(db)
    excluded, linking = set(wordnet.run.excluded), runs.finished_linking(db)
    found_from = set(linking.sources if linking else ())
    if barred := sorted(found_from & excluded):
        log.warning("The links that `link` found are left out: they rest on %s", ", ".join(barred))
    matches = all_matches(db, wordnet.lang, excluded)
    wordnet.matches = [match for match in matches if match.source or not barred]
    used = {source.name for source in wordnet.sources} | {m.source for m in wordnet.matches}
    used |= found_from if None in used else set()
    wordnet.sources = [source for source in all_sources(db) if source.name in used]


def _add_relations(db: Database, wordnet: BuiltWordnet) -> None:
    wordnet.relations, wordnet.hypernyms = read_hierarchy(db, wordnet, INHERITED)


def _add_dictionary_senses(db: Database, wordnet: BuiltWordnet) -> None:
    if has_choices(db, wordnet.run):
        wordnet.dictionary_senses = accounted_senses(db, wordnet.run, wordnet.entries)


def _drop_own_synsets(wordnet: BuiltWordnet) -> int:
    own, wordnet.own_synsets = wordnet.own_synsets, {}
    wordnet.entries = [entry for entry in wordnet.entries if entry.synset not in own]
    wordnet.notes = [note for note in wordnet.notes if note.synset not in own]
    if not wordnet.entries:
        raise StateError("every link is to a new concept, which this format cannot hold; use .xml")
    return len(own)


def wordnet_rows(
    db: Database,
    lang: str,
    *,
    min_confidence: float | None = None,
    only_new: bool = False,
    all_scripts: bool = False,
    only_reviewed: bool = False,
) -> list[SenseRow]:
    """What a JSON Lines export holds: a dictionary for each sense."""
    with db.exclusive():
        wordnet = read_wordnet(db, lang, min_confidence, only_new, all_scripts, only_reviewed)
        wordnet.ilis = read_ilis(db, wordnet.run)
        _add_dictionary_senses(db, wordnet)
    return list(rows.rows(wordnet))


def read_wordnet(
    db: Database,
    code: str,
    min_confidence: float | None = None,
    only_new: bool = False,
    all_scripts: bool = False,
    only_reviewed: bool = False,
) -> BuiltWordnet:
    lang = scripts.mapped_language(db, code)
    run = current_mapping(db, lang)
    decisions.apply(db, run)  # In case an import was stopped before it had.
    entries = links.read_entries(db, run, min_confidence, own=True)
    sources = [source for source in all_sources(db) if source.name in run.sources]
    decided = checked_decisions(db, run)
    disputed = {d.place for d in decided for said in d.disagreements if said[0].field == "verdict"}
    entries = _reviewed(entries, disputed, lang) if only_reviewed else entries
    if only_new:
        loaded = (s for s in sources if s.kind == "wordnet" and lang in s.languages)
        known = {pair for source in loaded for pair in lexical.synsets_and_keys(db, source, lang)}
        entries = [e for e in entries if (e.synset, match_key(e.word, lang)) not in known]
    if not entries:
        least = run.threshold if min_confidence is None else min_confidence
        cause = f"no {'new ' * only_new}link has confidence {least} or more"
        raise StateError(
            f"there is nothing to export for {lang}: {cause}. Load more sources, or lower "
            "--min-confidence."
        )
    run = scripts.as_asked(run, code, all_scripts)
    entries, other_scripts = _in_script(run, entries)
    notes = [each for each in decided if each.definition or each.example]
    noted = {note.synset for note in notes}
    kept = {place_of(entry.synset, entry.word) for entry in entries if entry.synset in noted}
    notes = [note for note in notes if note.place in kept or not note.word]
    used = {entry.synset for entry in entries if is_own(entry.synset)}
    own = {key: each for key, each in read_own_synsets(db, run).items() if key in used}
    entries = [
        e._replace(gloss=own[e.synset].definition) if e.synset in own else e for e in entries
    ]
    wordnet = BuiltWordnet(lang, run, entries, notes, sources, named_tag(code), other_scripts)
    wordnet.own_synsets, wordnet.publication = own, publications.read_publication(db, lang)
    wordnet.disputed = disputed
    wordnet.measured = None if only_reviewed else measured_precision(db, run, min_confidence)
    wordnet.precision = _ALL_REVIEWED if only_reviewed else precision_sentence(wordnet.measured)
    return wordnet


def _reviewed(entries: list[Entry], disputed: set[Place], lang: str) -> list[Entry]:
    accepted = (entry for entry in entries if REVIEWED in entry.evidence)
    if kept := [entry for entry in accepted if place_of(entry.synset, entry.word) not in disputed]:
        return kept
    cause = "no reviewer has accepted a link that is undisputed; see `wngraph serve`"
    raise StateError(f"there is nothing to export for {lang}: {cause}")


def _in_script(run: Run, entries: list[Entry]) -> tuple[list[Entry], str | None]:
    kept, others = scripts.split_by_script(run, entries)
    if not others:
        return kept, None
    words, advice = sorted({entry.word for entry in others}), scripts.other_scripts_advice(run)
    examples = ", ".join(words[:: max(len(words) // _EXAMPLES, 1)][:_EXAMPLES])
    if not kept:
        cause = f"its words ({examples}) are {scripts.not_in_script(run)}"
        raise StateError(f"there is nothing to export for {run.lang}: {cause}. {advice}")
    count = f"{len(words):,} word{'s' * (len(words) > 1)}"
    return kept, f"Left out, as {scripts.not_in_script(run)}: {count}, such as {examples}. {advice}"
