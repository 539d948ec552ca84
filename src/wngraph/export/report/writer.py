"""Writing the report: one file that needs no network, and that any static host can serve."""

import base64
import hashlib
from html import escape
from pathlib import Path
from string import Template
from urllib.parse import quote

import langcodes

from wngraph import files, overwriting
from wngraph.export.built import NO_LICENCE, BuiltWordnet
from wngraph.export.exporter import check_confidence, read_ilis, read_wordnet
from wngraph.export.hierarchy import read_hierarchy
from wngraph.export.publishing import warn_of_licence
from wngraph.export.report import plots
from wngraph.export.report.contents import contents
from wngraph.export.report.trust import CHECKED, level_of
from wngraph.sources.publication import is_web_address
from wngraph.store import lexical
from wngraph.store.account import read_account
from wngraph.store.database import Database
from wngraph.store.evidence import IN_PLAIN_WORDS
from wngraph.store.links import read_entries
from wngraph.store.reporting import english_words, shared_translations
from wngraph.store.scripts import split_by_script
from wngraph.store.sources import Source, all_sources
from wngraph.text.languages import language_tag
from wngraph.text.licences import short_licence

_SENSES_TABLE = '<details data-table="senses"><summary>Every dictionary sense</summary></details>'


def write_report(
    db: Database,
    lang: str,
    path: Path | str | None = None,
    *,
    min_confidence: float | None = None,
    only_reviewed: bool = False,
    all_scripts: bool = False,
    force: bool = False,
) -> Path:
    """It holds the links that `export_wordnet` would write, under what was given to that."""
    path = Path(path or f"{language_tag(lang)}-report.html")
    check_confidence(min_confidence)
    overwriting.check_output(path, overwriting.REPORT, force)
    with db.exclusive():
        overwriting.protect_inputs(path, (source.path for source in all_sources(db)))
        wordnet = read_wordnet(db, lang, min_confidence, False, all_scripts, only_reviewed)
        run, entries = wordnet.run, wordnet.entries
        least = run.threshold if min_confidence is None else min_confidence
        wordnet.relations, wordnet.hypernyms = read_hierarchy(db, wordnet)
        wordnet.ilis = read_ilis(db, run)
        stored, _ = split_by_script(run, read_entries(db, run, 0, own=True))
        account = read_account(db, run, entries=entries)
        synsets, core = lexical.synsets(db), set(lexical.core_synsets(db))
        english = english_words(db, next(s for s in wordnet.sources if s.is_english))
        via = shared_translations(db, run, least)
    if account:
        # The rest of the dictionary is not what was asked to be published.
        wordnet.dictionary_senses = [s for s in account.senses if s.synsets or not only_reviewed]
        account = None if only_reviewed else account
    covered = {entry.synset for entry in entries}
    missing = [synset for synset in synsets if synset.id in core and synset.id not in covered]
    trust = [
        plots.precision(wordnet.measured) if wordnet.measured else "",
        "" if only_reviewed else plots.confidence(stored, least),
        plots.evidence(entries),
    ]
    page = Template(_part("page.html")).substitute(
        _about(wordnet) | _inline("style", "style.css") | _inline("script", "script.js"),
        trust="".join(trust),
        coverage=plots.coverage([synset.id for synset in synsets], covered, core)
        + (plots.outcomes(account) if account else ""),
        senses=_SENSES_TABLE if account else "",
        core_note=f"{len(missing):,} of {len(core):,}" if core else "no Core list was loaded",
        contents=contents(wordnet, english, via, missing),
    )
    with files.writing_text(path) as stream:
        stream.write(page)
    warn_of_licence(wordnet.publication.licence, wordnet.sources)
    return path


def _part(name: str) -> str:
    return Path(__file__).with_name(name).read_text(encoding="utf-8")


def _inline(name: str, file: str) -> dict[str, str]:
    """With the digest by which the page allows it, and nothing else, to run."""
    text = _part(file)
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {name: text, f"{name}_hash": f"sha256-{digest}"}


def _about(wordnet: BuiltWordnet) -> dict[str, str]:
    own, entries = wordnet.publication, wordnet.entries
    language = langcodes.Language.get(wordnet.tag, normalize=False).display_name()
    imprint = [
        escape(own.id),
        own.version and f"Version {escape(own.version)}",
        own.licence and _link(short_licence(own.licence), own.licence),
        own.email and f'<a href="mailto:{quote(own.email, "@")}">{escape(own.email)}</a>',
    ]
    figures = {
        "words": len({entry.word for entry in entries}),
        "synsets": len({entry.synset for entry in entries}),
        "links": len(entries),
        "checked by a reviewer": sum(level_of(e, wordnet.disputed) == CHECKED for e in entries),
    }
    kinds = {kind for entry in entries for kind in entry.evidence}
    return {
        "title": escape(own.label or f"{language} wordnet"),
        # The registry's name for a small language is often not the one that its speakers use.
        "language": "the language" if own.label else escape(language),
        "imprint": " · ".join(filter(None, imprint)),
        "precision": escape(wordnet.precision),
        "figures": "".join(f"<p><b>{n:,}</b>{name}</p>" for name, n in figures.items()),
        "kinds": "".join(
            f"<dt>{kind}<dd>{escape(text)}"
            for kind, text in IN_PLAIN_WORDS.items()
            if kind in kinds
        ),
        "other_scripts": escape(wordnet.other_scripts or ""),
        "sources": "\n".join(map(_credit, wordnet.sources)),
        "run": escape(wordnet.run.id),
    }


def _credit(source: Source) -> str:
    licence = source.licence or NO_LICENCE
    name = _link(source.title or source.name, source.url or "")
    name += f" ({escape(source.name)})" if source.title else ""
    citation = f"<br><small>{escape(source.citation)}</small>" if source.citation else ""
    return f"<li>{name}: {_link(licence, licence)}{citation}"


def _link(text: str, address: str) -> str:
    """Only a web address is linked, and no other is shown."""
    text = f"<bdi>{escape(text)}</bdi>"
    return f'<a href="{escape(address)}">{text}</a>' if is_web_address(address) else text
