"""The packaged model: the probability that a wordnet has a candidate for the sense's word."""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from wngraph.lexicon.matrices import Array
from wngraph.mapping.senses.features import Columns

SENSE_MODEL = Path(__file__).with_name("model.txt")


@cache
def _booster() -> Any:
    import lightgbm  # It takes a second, which commands that rank nothing are spared.

    return lightgbm.Booster(model_str=SENSE_MODEL.read_text(encoding="utf-8"))


def log_odds(columns: Columns) -> Array:
    table = np.stack([columns[name] for name in _booster().feature_name()], 1, dtype=np.float32)
    return np.asarray(_booster().predict(table, raw_score=True))
