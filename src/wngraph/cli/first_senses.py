"""Showing how a dictionary was understood, so that a wrong column or marker is seen at once."""

from collections.abc import Sequence

from wngraph.cli.output import counted, print_table
from wngraph.readers.records import FUNCTION_WORD, UNKNOWN_POS, DictionarySense
from wngraph.store import dictionary_senses
from wngraph.store.database import Database
from wngraph.store.sources import Source

_SHOWN = 5
_MOST_DICTIONARIES = 3
# A dictionary starts with its affixes, letters and punctuation.
_LOOKED_AT = 200
_LONGEST_CELL = 50
_POS_NAMES = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_POS_NAMES |= {FUNCTION_WORD: "function word", UNKNOWN_POS: "not given"}


def show_first_senses(db: Database, sources: Sequence[Source]) -> None:
    dictionaries = [source for source in sources if source.senses]
    for source in dictionaries:
        variants = f" and {counted(source.variants, 'variant')}" * bool(source.variants)
        languages = ", ".join(source.headword_languages)
        print(f"{source.name}: {counted(source.senses, 'sense')}{variants} of {languages}")
        if len(dictionaries) <= _MOST_DICTIONARIES:
            first = [row.sense for row in dictionary_senses.senses(db, source, _LOOKED_AT)]
            rows = [_cells(sense) for sense in sorted(first, key=_is_atypical)[:_SHOWN]]
            header = list(dict.fromkeys(name for row in rows for name in row))
            print_table(header, [[row.get(name) for name in header] for row in rows])
            print()


def _is_atypical(sense: DictionarySense) -> bool:
    is_word = sense.headword[0].isalpha() and sense.pos != FUNCTION_WORD
    return not (is_word and (sense.glosses or sense.definitions))


def _cells(sense: DictionarySense) -> dict[str, str]:
    cells = {
        "line": str(sense.line),
        f"word ({sense.lang})": sense.headword,
        "part of speech": _POS_NAMES[sense.pos],
        **{f"gloss ({lang})": text for lang, text in sense.glosses.items()},
        **{f"definition ({lang})": text for lang, text in list(sense.definitions.items())[:1]},
    }
    return {
        name: text if len(text) <= _LONGEST_CELL else text[: _LONGEST_CELL - 1] + "…"
        for name, text in cells.items()
    }
