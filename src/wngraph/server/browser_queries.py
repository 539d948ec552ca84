"""The queries in `cypher/browser/`, which draw pictures in Neo4j Browser."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from wngraph import folders

PARAMETER = re.compile(r"\$(\w+)")
_EXAMPLE = re.compile(r"(\w+): '([^']*)'")
# Browser decodes an address before it splits it, so these would cut or change a query.
_SPECIAL = re.compile(r"[&#%+=?;\x00-\x1f\x7f\u2028\u2029]")


@dataclass(frozen=True)
class BrowserQuery:
    name: str
    about: str
    examples: dict[str, str]
    """A value for each parameter."""
    text: str

    def filled(self, values: Mapping[str, str]) -> str:
        """With its parameters written in, since an address cannot carry them."""
        known = self.examples | dict(values)
        return PARAMETER.sub(lambda name: _literal(known[name[1]]), self.text)


@cache
def browser_queries() -> dict[str, BrowserQuery]:
    """A file's first comments say what it draws, and the last of them gives its `:param`."""
    found = {}
    for path in sorted((folders.packaged("cypher") / "browser").glob("*.cypher")):
        lines = path.read_text(encoding="utf-8").splitlines()
        *about, examples = (line[3:] for line in lines if line.startswith("// "))
        text = "\n".join(line for line in lines if not line.startswith("// "))
        name = path.stem.replace("_", "-")
        found[name] = BrowserQuery(name, " ".join(about), dict(_EXAMPLE.findall(examples)), text)
    return found


def _literal(value: str) -> str:
    # Cypher turns \u escapes into characters before it parses, and heeds no backslash before one.
    quoted = value.replace("\\", "\\\\").replace("'", "\\'").replace("\\u", "\\\\u0075")
    return "'" + _SPECIAL.sub(lambda special: f"\\u{ord(special[0]):04x}", quoted) + "'"
