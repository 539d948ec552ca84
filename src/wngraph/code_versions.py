"""Which code makes each stored thing. When its digest changes, the thing is made again."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from wngraph import folders

_PACKAGE = Path(__file__).parent


@dataclass(frozen=True)
class Code:
    paths: tuple[str, ...]
    """Files and folders of the package. A folder's models and tables count too."""
    queries: tuple[str, ...] = ()
    libraries: tuple[str, ...] = ()
    """Those whose data decides results."""
    after: tuple[Code, ...] = ()
    """The code whose work it takes."""

    @cached_property
    def version(self) -> str:
        places = [_PACKAGE / path for path in self.paths]
        places += [folders.packaged("cypher") / query for query in self.queries]
        digest = hashlib.sha256()
        for place in places:
            for path in sorted(place.rglob("[!.]*.*")) if place.is_dir() else [place]:
                if path.suffix != ".pyc" and path.parent.name != "__pycache__":
                    digest.update(path.read_bytes())
        others = [*map(version, self.libraries), *(code.version for code in self.after)]
        digest.update(" ".join(others).encode())
        return digest.hexdigest()[:12]


ROWS = Code(("readers", "text", "load/rows.py", "load/page_rows.py"))
LEXICON = Code(
    ("lexicon", "text", "encoder", "store/lexical.py"),
    ("lexicon", "pages/names.cypher"),
    ("simplemma", "PyStemmer"),
)
BAGS = Code(("corpus",), (), ("stopwordsiso", "rjieba", "fugashi"), (LEXICON,))
READINGS = Code(("wsd",), ("gds",), after=(BAGS,))
SENSE_LINKING = Code(("mapping/senses",))
MAPPING = Code(("mapping", "readers/dictionaries/equivalents.py"), after=(READINGS,))
LINKING = Code(("linking",), after=(LEXICON,))
