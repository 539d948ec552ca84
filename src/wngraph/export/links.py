"""Synsets' links to other graphs, as a table or as SSSOM."""

import csv
import json
import re
from dataclasses import astuple, fields
from pathlib import Path
from typing import TextIO

from wngraph import files, overwriting
from wngraph.errors import LanguageError, StateError
from wngraph.export.exporter import check_base
from wngraph.linking.runner import link_synsets
from wngraph.linking.table import SynsetLinks, all_matches, link_rows
from wngraph.settings import choose
from wngraph.store import lexical
from wngraph.store.database import Database
from wngraph.store.matches import Match
from wngraph.store.sources import synset_ilis, whole_sources
from wngraph.text import iris
from wngraph.text.cells import guarded
from wngraph.text.languages import ENGLISH, language_tag

_SSSOM_COLUMNS = ["subject_id", "subject_label", "predicate_id", "object_id"]
_SSSOM_COLUMNS += ["mapping_justification", "confidence"]
_UNSTATED_LICENCE = "https://w3id.org/sssom/license/unspecified"


def export_links(
    db: Database,
    path: Path | str,
    lang: str = ENGLISH,
    *,
    format: str | None = None,
    base: str | None = None,
    force: bool = False,
    overwrite: bool = False,
) -> int:
    """Link synsets unless that is done, write the links, and return how many synsets have one.

    The format is `tsv`, `csv` or `sssom`; by default, as the file's name ends. `force` links
    them again. Only `overwrite` replaces a file that is not a table of links.
    """
    path, lang, base = Path(path), language_tag(lang), check_base(base)
    named = (name for name in ("sssom", "csv") if f".{name}" in path.name.lower()[-10:])
    kind = (format or next(named, "tsv")).lower()
    separator = choose("format", kind, {"tsv": "\t", "csv": ",", "sssom": "\t"})
    overwriting.check_output(path, overwriting.LINKS, overwrite, option="--overwrite")
    with db.exclusive():
        sources = whole_sources(db)
        overwriting.protect_inputs(path, (source.path for source in sources))
        if not any(source.kind in ("wikipages", "links") for source in sources):
            raise StateError("there is nothing to link synsets to; load wikipages or links")
        if lang != ENGLISH and not any(
            lang in s.languages for s in sources if s.kind == "wikipages"
        ):
            raise LanguageError(f"no loaded Wikipage has a title in {lang}")
        link_synsets(db, force=force)
        with files.writing_text(path) as stream:
            if kind == "sssom":
                return _write_sssom(stream, db, all_matches(db, lang), base)
            rows = link_rows(db, lang)
            writer = csv.writer(stream, delimiter=separator, lineterminator="\n")
            writer.writerow(field.name for field in fields(SynsetLinks))
            writer.writerows(map(astuple, rows))
    return len({row.synset for row in rows})


def _write_sssom(stream: TextIO, db: Database, matches: list[Match], base: str) -> int:
    ilis, names = synset_ilis(db), {synset.id: synset.name for synset in lexical.synsets(db)}
    curies = _Curies(base)
    rows = [
        [
            curies.of(iris.ILI + ili if (ili := ilis[match.synset]) else base + match.synset),
            guarded(names[match.synset]),
            curies.of(match.predicate),
            curies.of(match.target),
            "semapv:UnspecifiedMatching" if match.source else "semapv:CompositeMatching",
            match.confidence,
        ]
        for match in matches
    ]
    stream.write("#curie_map:\n")
    for namespace, prefix in sorted(curies.used.items(), key=lambda pair: pair[1]):
        stream.write(f"#  {prefix}: {json.dumps(namespace, ensure_ascii=False)}\n")
    stream.write(f"#license: {_UNSTATED_LICENCE}\n#mapping_set_id: {json.dumps(base + 'links')}\n")
    csv.writer(stream, delimiter="\t", lineterminator="\n").writerows([_SSSOM_COLUMNS, *rows])
    return len({match.synset for match in matches})


class _Curies:
    """SSSOM allows no whole IRI, so a graph that has no usual prefix is given one."""

    def __init__(self, base: str) -> None:
        self._known = {iri: prefix for prefix, iri in reversed(iris.PREFIXES.items())}
        self._known.setdefault(base, "synset")
        self.used = {iris.PREFIXES["semapv"]: "semapv"}

    def of(self, iri: str) -> str:
        namespace = next((known for known in self._known if iri.startswith(known)), None)
        if namespace is None:
            site, wiki, _ = iri.partition(".wikipedia.org/wiki/")
            namespace = site + wiki if wiki else re.sub(r"[^/#:=]*$", "", iri[:-1])
            edition = f"{site.rpartition('/')[2]}wiki" if wiki else None
            self._known[namespace] = edition or f"ns{len(self.used)}"
        prefix = self.used.setdefault(namespace, self._known[namespace])
        return f"{prefix}:{iri.removeprefix(namespace)}"
