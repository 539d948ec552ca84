"""The languages that English Wiktionary and Wikipedia have."""

from pathlib import Path


def _listed(name: str) -> frozenset[str]:
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    return frozenset(text.partition("\n")[2].split())


WIKTIONARY_CODES = _listed("wiktionary_codes.txt")
WIKIPEDIA_EDITIONS = _listed("wikipedia_editions.txt")
