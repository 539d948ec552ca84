"""What each kind of evidence counts for. `benchmarks/semcor.py --fit` prints these."""

# Other texts follow SemCor's counts less than SemCor does.
_PRIOR_DISCOUNT = 0.85

ENGLISH_WEIGHTS = {
    "gloss and any text": -1.72,
    "gloss and nearby": 1.69,
    "gloss and sentence": -4.67,
    "gloss and text": 0.76,
    "gloss and window": 6.04,
    "gloss and word": 3.45,
    "neighbours and any text": -2.54,
    "neighbours and nearby": 1.94,
    "neighbours and sentence": -2.49,
    "neighbours and text": 0.58,
    "neighbours and window": 3.66,
    "neighbours and word": 1.29,
    "other uses": 0.36,
    "other words": 0.15,
    "prior": 0.87 * _PRIOR_DISCOUNT,
    "related synsets": 0.5,
    "sentence topic": 3.93,
    "topic": 0.17,
    "wrong case": -1.41,
}

OTHER_WEIGHTS = {
    "prior": 0.95,
    "topic": -2.9,
    "sentence topic": 7.81,
    "other words": 0.2,
    "related synsets": 0.6,
    "other uses": 0.02,
}
"""For the languages that the encoder does not read."""
