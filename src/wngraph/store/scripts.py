"""A mapping has a language's words in all its scripts, and an export takes those of one."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial

from wngraph.store.database import Database
from wngraph.store.evidence import REVIEWED
from wngraph.store.links import Entry
from wngraph.store.runs import Run
from wngraph.store.sources import Source, all_sources
from wngraph.text.languages import language_tag, stated_script, without_script
from wngraph.text.scripts import is_in_script, script_name, with_first


def mapped_language(db: Database, code: str) -> str:
    return mapped_among(all_sources(db) if stated_script(code) else [], code)


def mapped_among(sources: Iterable[Source], code: str) -> str:
    """`zh` for `zh-Hant`, unless a source was loaded as `zh-Hant`."""
    lang = language_tag(code)
    return lang if any(lang in source.languages for source in sources) else without_script(lang)


def as_asked(run: Run, code: str, all_scripts: bool = False) -> Run:
    """A copy to read by, and not to save, with the script that the user asked for."""
    return replace(run, scripts=[] if all_scripts else with_first(run.scripts, code))


def is_exported(run: Run, word: str, is_reviewed: bool = False) -> bool:
    """A reviewer may let in a foreign word, but not one of the language's other script."""
    if not run.scripts or is_in_script(word, run.scripts[0]):
        return True
    return is_reviewed and not any(is_in_script(word, other) for other in run.scripts[1:])


def split_by_script(run: Run, entries: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Those that are exported, and the others."""
    fits, kept, others = cache(partial(is_exported, run)), list[Entry](), list[Entry]()
    for entry in entries:
        (kept if fits(entry.word, REVIEWED in entry.evidence) else others).append(entry)
    return kept, others


def not_in_script(run: Run) -> str:
    return f"not in the {script_name(run.scripts[0])} script"


def other_scripts_advice(run: Run) -> str:
    lang, _, rest = without_script(str(run.lang)).partition("-")
    others = [] if stated_script(str(run.lang)) else run.scripts[1:]
    tags = ["-".join(filter(None, [lang, script, rest])) for script in others]
    return "Give --all-scripts for every word" + (
        f", or ask for {' or '.join(tags)}." if tags else "."
    )
