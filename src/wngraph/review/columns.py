"""A review sheet's columns, and what may be written in them."""

from wngraph.store.statements import ACCEPT, ADD, REJECT

UNDO, REPLACE = "undo", "replace"
VERDICTS = (ACCEPT, REJECT, ADD, REPLACE, UNDO)
IN_SAMPLE = "random"
WIDTHS = {
    "word": 22, "decision": 10, "english": 28, "gloss": 60, "synset": 12, "name": 20,
    "confidence": 11, "now": 9, "evidence": 30, "definition": 40, "example": 40,
    "language": 9, "hypernym": 20, "entry": 30, "reason": 50, "rivals": 60, "better": 12,
    "better_gloss": 50, "reviewer": 14, "sample": 9,
}  # fmt: skip
ONLY_SHOWN = {"entry", "reason", "rivals", "better_gloss"}
"""A reviewer may well give one of these names to a column of their own."""
