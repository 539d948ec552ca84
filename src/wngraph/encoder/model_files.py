"""The files of a pretrained model, from a folder or from the Hugging Face Hub."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from wngraph import files, folders
from wngraph.errors import InputError, WngraphError
from wngraph.progress import log

_ERRORS_ONLY = 3


def hub_file(repository: str, name: str, instead: str) -> Path:
    """`instead` says where the user can name a folder that holds the model."""
    # The hub's client takes longer to import than a sentence takes to tag, so the place is noted.
    note = folders.cache() / "models" / quote(f"{repository}/{name}", safe="")
    with suppress(OSError, ValueError):
        if (noted := Path(os.fsdecode(note.read_bytes()))).is_file():
            return noted
    path = _from_hub(repository, name, instead)
    with suppress(OSError):
        note.parent.mkdir(parents=True, exist_ok=True)
        with files.replacing(note) as draft:
            draft.write_bytes(os.fsencode(path))
    return path


def _from_hub(repository: str, name: str, instead: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        if isinstance(cached := try_to_load_from_cache(repository, name), str):
            return Path(cached)
        log.info("Downloading %s of %s (once)", name, repository)
        return Path(hf_hub_download(repository, name))
    except Exception as error:  # The hub passes on its HTTP client's errors.
        raise WngraphError(
            f"cannot download {name} of {repository} ({type(error).__name__}). Check the "
            f"network, or name a folder that holds the model {instead}."
        ) from error


def read_tokenizer(path: Path) -> Any:
    from tokenizers import Tokenizer

    try:
        tokenizer = Tokenizer.from_file(str(path))
        tokenizer.padding = tokenizer.truncation = None
        return tokenizer.compile()
    except ValueError as error:
        raise InputError(path, f"not a tokenizer ({error})") from error


def onnx_session(model: Path | bytes) -> Any:
    """With one thread, since callers run a call on each core."""
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, _ERRORS_ONLY
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
