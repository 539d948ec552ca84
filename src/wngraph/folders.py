"""Where wngraph keeps things."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The folder of the managed server and its database."""
    return _from_environment("WNGRAPH_HOME", platformdirs.user_data_path("wngraph", False))


def cache() -> Path:
    """The folder of downloads, which every home shares."""
    return _from_environment("WNGRAPH_CACHE", platformdirs.user_cache_path("wngraph", False))


def packaged(name: str) -> Path:
    """`cypher` or `loaders`: inside the package in a wheel, beside `src` in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parents[1] / name


def _from_environment(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser().resolve()
