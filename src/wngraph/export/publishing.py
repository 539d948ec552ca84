"""Remembering how a wordnet is published, and warning of what would go wrong with that."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from wngraph.export.built import BuiltWordnet
from wngraph.export.ids import digest_of
from wngraph.progress import log, some
from wngraph.sources.licence_terms import allows, asks_more_than_credit, terms_of
from wngraph.sources.manifest import read_publications
from wngraph.store import publications
from wngraph.store.database import Database
from wngraph.store.scripts import mapped_among
from wngraph.store.sources import Source
from wngraph.text.languages import ENGLISH
from wngraph.text.licences import short_licence


def remember_manifest(db: Database, manifest: Path | str, sources: Sequence[Source]) -> None:
    """Store its `[export]` tables. One without a `lang` is for the language of the `sources`."""
    for code, fields in read_publications(manifest).items():
        if lang := mapped_among(sources, code) if code else _only_language(sources):
            publications.remember(db, lang, fields)
        else:
            log.warning("[export] is not stored, since its language is unclear; give it a `lang`")


def _only_language(sources: Sequence[Source]) -> str | None:
    headwords = {lang for source in sources for lang in source.headword_languages}
    listed = {lang for s in sources if s.kind == "translations" for lang in s.languages}
    found = headwords - {ENGLISH} or listed - {ENGLISH}
    return found.pop() if len(found) == 1 else None


def warn_of_licence(licence: str, sources: Sequence[Source]) -> None:
    """If the sources' own do not allow it, or may not."""
    if not licence or not (barring := barring_licences(licence, sources)):
        return
    listed = "".join(f"\n  {stated}: {some(names)}" for stated, names in barring.items())
    verdict = "do not allow" if terms_of(licence) else "have conditions that may not allow"
    log.warning(
        "These sources %s the licence %s. Choose another, get their owners' leave, or build with "
        "--exclude-licence.%s",
        verdict,
        short_licence(licence),
        listed,
    )


def barring_licences(licence: str, sources: Sequence[Source]) -> Mapping[str, list[str]]:
    """The names of the sources under each. Nothing is known of a licence that is not well known."""
    chosen, found = terms_of(licence)[:1], defaultdict(list)
    for source in sources:
        offered = terms_of(source.licence or "")
        if offered and not any(
            allows(terms, *chosen) if chosen else not asks_more_than_credit(terms)
            for terms in offered
        ):
            found[short_licence(str(source.licence))].append(source.name)
    return dict(sorted(found.items()))


def note_release(db: Database, wordnet: BuiltWordnet) -> None:
    """`wn` passes over an id and version that it already has, whatever the file now holds."""
    if not (version := wordnet.publication.version):
        return
    name, digest = f"{wordnet.id}:{version}", digest_of(wordnet)
    last_name, _, last_digest = publications.last_release(db, wordnet.lang).partition(" ")
    if name == last_name and digest != last_digest:
        log.warning(
            "%s was last exported with other contents, and `wn` skips a version that it has. "
            "If you gave that file out, give a new --version.",
            name,
        )
    publications.remember(db, wordnet.lang, {"release": f"{name} {digest}"})
