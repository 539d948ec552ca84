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


@cache
def _session() -> Any:
    return onnx_session(SENSE_MODEL)


def feature_names() -> list[str]:
    return str(_session().get_modelmeta().custom_metadata_map["features"]).split()


def log_odds(columns: Columns) -> Array:
    table = np.stack([columns[name] for name in feature_names()], 1, dtype=np.float32)
    return np.asarray(_session().run(None, {"features": table})[0][:, 0], np.float64)
