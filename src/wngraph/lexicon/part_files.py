"""A dataclass of arrays as one file: a line of JSON that lays them out, and then their bytes."""

import json
import mmap
import os
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, get_type_hints

import numpy as np
from scipy import sparse

from wngraph import files
from wngraph.lexicon.matrices import Array

_ALIGNMENT = 64
_LONGEST_HEADER = 1 << 20
_MATRIX_ARRAYS = ("data", "indices", "indptr")


def write(path: Path, part: object, needs: list[str]) -> None:
    """`needs` names what the part was made from."""
    arrays: list[Array] = []
    layout = _layout(part, arrays)
    ends = np.cumsum([0, *(_aligned(array.nbytes) for array in arrays)]).tolist()
    header = json.dumps({"needs": needs, "ends": ends, "layout": layout}).encode()
    with files.replacing(path) as draft, draft.open("wb") as stream:
        stream.write(header.ljust(_aligned(len(header) + 1) - 1) + b"\n")
        for array in arrays:
            stream.write(array.tobytes() if not array.size else array.data)
            stream.write(bytes(-array.nbytes % _ALIGNMENT))
        stream.flush()
        os.fsync(stream.fileno())  # Else a power cut could leave the right size and no content.


def read[T](path: Path, kind: type[T]) -> T | None:
    """The part, mapped into memory, unless its file is missing or not whole."""
    try:
        with path.open("rb") as stream:
            header = json.loads(stream.readline(_LONGEST_HEADER))
            starts = [stream.tell() + end for end in header["ends"]]
            if os.fstat(stream.fileno()).st_size != starts[-1]:
                return None
            # Copied on writing, since SciPy puts a matrix in order where it lies.
            mapped = mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_COPY)
        part: T = _assemble(header["layout"], kind, mapped, starts)
    except OSError, ValueError, LookupError, TypeError:
        return None
    return part


def needs_of(path: Path) -> list[str] | None:
    try:
        with path.open("rb") as stream:
            return list(json.loads(stream.readline(_LONGEST_HEADER))["needs"])
    except OSError, ValueError, LookupError, TypeError:
        return None


def _aligned(size: int) -> int:
    return size + -size % _ALIGNMENT


def _layout(value: Any, arrays: list[Array]) -> dict[str, Any]:
    if isinstance(value, np.ndarray):
        arrays.append(np.ascontiguousarray(value))
        return {"array": len(arrays) - 1, "type": value.dtype.str, "shape": value.shape}
    if isinstance(value, sparse.csr_array):
        parts = [_layout(getattr(value, name), arrays) for name in _MATRIX_ARRAYS]
        return {"matrix": parts, "shape": list(map(int, value.shape))}
    if is_dataclass(value):
        return {"fields": {f.name: _layout(getattr(value, f.name), arrays) for f in fields(value)}}
    return {"value": value}


def _assemble(layout: dict[str, Any], kind: Any, mapped: mmap.mmap, starts: list[int]) -> Any:
    if "array" in layout:
        if (dtype := np.dtype(layout["type"])).hasobject:
            raise TypeError(dtype)
        return np.ndarray(layout["shape"], dtype, mapped, starts[layout["array"]])
    if "matrix" in layout:
        data, indices, indptr = (_assemble(x, None, mapped, starts) for x in layout["matrix"])
        return sparse.csr_array((data, indices, indptr), shape=tuple(layout["shape"]))
    if "fields" in layout:
        kinds, named = get_type_hints(kind), layout["fields"].items()
        return kind(**{name: _assemble(x, kinds[name], mapped, starts) for name, x in named})
    return layout["value"]
