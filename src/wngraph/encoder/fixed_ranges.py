"""Making a quantised model fit for batches.

As published, it scales each layer's input by the range of all that is in the call, so a text's
vector would depend on its neighbours. One text a call avoids that, but takes twice as long. So the
ranges are measured once, on fixed texts, and written into the model.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from wngraph.encoder.model_files import onnx_session

# Model-written, and as mixed as what is encoded: glosses, examples, single words and page leads.
SAMPLE = (
    "water",
    "to climb down",
    "edge of a river",
    "kind of small reef fish",
    "mother's elder brother",
    "in a slow and careful way",
    "she mended the net before dawn",
    "Are you coming? It is nearly six o'clock!",
    "harvest, reap: cut and gather a crop when it is ripe",
    "brittle: hard, but breaking easily under a blow or when bent",
    "genus Ardea: large wading birds of the Old and New Worlds (herons)",
    "(chemistry) a salt or ester of an acid that has two replaceable hydrogen atoms",
    "Lisbon, capital of Portugal: a port on the Tagus, rebuilt after the earthquake of 1755",
    "a legal right to cross or use land that belongs to someone else, granted for a stated purpose",
    "The violin is a wooden string instrument. Most have four strings, tuned in fifths, and are "
    "played by drawing a bow across them. It was first made in Italy in the 16th century, and",
)
_LEVELS = 255


def with_fixed_ranges(model: Path, inputs: Iterable[dict[str, Any]]) -> bytes:
    """`inputs` are calls of the model. One that is not quantised stays as it is."""
    import onnx

    proto = onnx.load(model)
    graph = proto.graph
    nodes = [node for node in graph.node if node.op_type == "DynamicQuantizeLinear"]
    watched, outputs = [node.input[0] for node in nodes], len(graph.output)
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in watched)
    session = onnx_session(proto.SerializeToString())
    del graph.output[outputs:]
    seen = np.array([[(x.min(), x.max()) for x in session.run(watched, call)] for call in inputs])
    for number, node in enumerate(nodes):
        least, most = min(seen[:, number, 0].min(), 0), max(seen[:, number, 1].max(), 0)
        scale = (most - least) / _LEVELS
        constants = [np.array(scale, np.float32), np.array(round(-least / scale), np.uint8)]
        for name, constant in zip(node.output[1:], constants, strict=True):
            graph.initializer.append(onnx.numpy_helper.from_array(np.asarray(constant), name))
        # A scale that a caller could replace is not folded away, so the products stay fused.
        graph.input.append(
            onnx.helper.make_tensor_value_info(node.output[1], onnx.TensorProto.FLOAT, [])
        )
        node.op_type = "QuantizeLinear"
        node.input.extend(node.output[1:])
        del node.output[1:]
    return bytes(proto.SerializeToString())
