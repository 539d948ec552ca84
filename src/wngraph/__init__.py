"""Build a wordnet for any language. `docs/python.md` shows these in use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wngraph.browse.address import browser_address as browser_address
    from wngraph.browse.lookup import look_up as look_up
    from wngraph.browse.lookup import neighbourhood as neighbourhood
    from wngraph.browse.sketch import draw_page as draw_page
    from wngraph.browse.sketch import erase_page as erase_page
    from wngraph.errors import WngraphError as WngraphError
    from wngraph.evaluation.scorer import evaluate as evaluate
    from wngraph.export.exporter import export_wordnet as export_wordnet
    from wngraph.export.exporter import wordnet_rows as wordnet_rows
    from wngraph.export.links import export_links as export_links
    from wngraph.export.report.writer import write_report as write_report
    from wngraph.linking.runner import link_synsets as link_synsets
    from wngraph.linking.table import link_rows as link_rows
    from wngraph.load.loader import load_sources as load_sources
    from wngraph.load.unload import unload as unload
    from wngraph.mapping.runner import map_language as map_language
    from wngraph.pipeline import build as build
    from wngraph.review.differences import diff as diff
    from wngraph.review.explanation import explain as explain
    from wngraph.review.incoming import import_review as import_review
    from wngraph.review.outgoing import export_review as export_review
    from wngraph.server.managed import ManagedServer as ManagedServer
    from wngraph.serving.server import serve as serve
    from wngraph.sources.catalogue import public_sources as public_sources
    from wngraph.sources.files import source_files as source_files
    from wngraph.sources.manifest import read_manifest as read_manifest
    from wngraph.sources.public import download_sources as download_sources
    from wngraph.sources.wikipedia_api import fetch_pages as fetch_pages
    from wngraph.store.backup import backup as backup
    from wngraph.store.backup import restore as restore
    from wngraph.store.database import Database as Database
    from wngraph.store.precision import measure_precision as measure_precision
    from wngraph.store.status import status as status
    from wngraph.tagging.tagger import Tagger as Tagger
    from wngraph.tagging.tagger import tag_corpus as tag_corpus
    from wngraph.tagging.tagger import tag_text as tag_text
    from wngraph.wsd.runner import disambiguate as disambiguate

# Imported on first use, so that a command pays only for the libraries that it needs.
_MODULES = {
    "Database": "store.database",
    "ManagedServer": "server.managed",
    "Tagger": "tagging.tagger",
    "WngraphError": "errors",
    "backup": "store.backup",
    "browser_address": "browse.address",
    "build": "pipeline",
    "diff": "review.differences",
    "disambiguate": "wsd.runner",
    "download_sources": "sources.public",
    "draw_page": "browse.sketch",
    "erase_page": "browse.sketch",
    "evaluate": "evaluation.scorer",
    "explain": "review.explanation",
    "export_links": "export.links",
    "export_review": "review.outgoing",
    "export_wordnet": "export.exporter",
    "fetch_pages": "sources.wikipedia_api",
    "import_review": "review.incoming",
    "link_rows": "linking.table",
    "link_synsets": "linking.runner",
    "load_sources": "load.loader",
    "look_up": "browse.lookup",
    "map_language": "mapping.runner",
    "measure_precision": "store.precision",
    "neighbourhood": "browse.lookup",
    "public_sources": "sources.catalogue",
    "read_manifest": "sources.manifest",
    "restore": "store.backup",
    "serve": "serving.server",
    "source_files": "sources.files",
    "status": "store.status",
    "tag_corpus": "tagging.tagger",
    "tag_text": "tagging.tagger",
    "unload": "load.unload",
    "wordnet_rows": "export.exporter",
    "write_report": "export.report.writer",
}
__all__ = list(_MODULES)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name not in _MODULES:
            raise AttributeError(f"module 'wngraph' has no attribute {name!r}")
        return getattr(import_module(f"wngraph.{_MODULES[name]}"), name)
