"""The packaged model: the odds that a wordnet has a candidate for the sense's word.

Its trees are kept as ONNX, since importing LightGBM takes as long as all the rest of a rebuild.
"""

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from wngraph.encoder.model_files import onnx_session
from wngraph.lexicon.matrices import Array
from wngraph.mapping.senses.features import Columns

SENSE_MODEL = Path(__file__).with_name("model.onnx")
# `run; flee` means the `run` that `flee` is a kind of. The trees underrate this, since their
# teachers give the word its other meanings too.
_NARROWED = 1.0


@cache
def _session() -> Any:
    return onnx_session(SENSE_MODEL)


def feature_names() -> list[str]:
    return str(_session().get_modelmeta().custom_metadata_map["features"]).split()


def log_odds(columns: Columns) -> Array:
    table = np.stack([columns[name] for name in feature_names()], 1, dtype=np.float32)
    learnt = np.asarray(_session().run(None, {"features": table})[0][:, 0], np.float64)
    has_other_term = (columns["english_terms"] > 0) & (columns["english_terms_share"] < 1)
    is_narrowed = has_other_term & (columns["term_above"] + columns["term_below"] > 0)
    return np.asarray(learnt + _NARROWED * is_narrowed)
