"""What each kind of evidence counts for. `benchmarks/semcor.py --fit` prints these."""

ENGLISH_WEIGHTS = {"prior": 1.0}

OTHER_WEIGHTS = {"prior": 1.0}
"""For the languages that the encoder does not read."""
