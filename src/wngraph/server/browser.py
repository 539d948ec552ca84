"""Neo4j Browser with wngraph's style sheet and guide."""

import shutil
import zipfile
from pathlib import Path

from wngraph import files, folders
from wngraph.server.browser_guide import guide

_STYLE, _GUIDE = "wngraph.grass", "wngraph.html"


def greeting(address: str) -> str:
    """The commands that Browser runs on signing in."""
    # Otherwise it adds every relationship among a result's nodes, also those of other runs.
    only_results = "config {autoComplete: false}"
    return f"{only_results}; style {address}/browser/{_STYLE}; guide {address}/browser/{_GUIDE}"


def with_extras(jar: Path, folder: Path) -> Path:
    """A copy of Browser's jar that also serves the two files, as Neo4j serves nothing else."""
    style = (folders.packaged("cypher") / "browser" / _STYLE).read_text(encoding="utf-8")
    copy = folder / "browser.jar"
    with files.replacing(copy) as draft:
        shutil.copyfile(jar, draft)
        with zipfile.ZipFile(draft, "a") as archive:
            archive.writestr(f"browser/{_STYLE}", style)
            archive.writestr(f"browser/{_GUIDE}", guide())
    return copy
