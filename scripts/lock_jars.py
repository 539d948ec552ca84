"""Rewrite src/wngraph/server/jars.lock. Run it after changing a version below.

Resolving the dependencies takes minutes, so it is done here and not on users' machines.
"""

import hashlib
from pathlib import Path

import jgo

GDS_MODULES = "proc opengds-extension proc-sysinfo open-model-catalog"
# A GDS release fits one monthly Neo4j, and Maven has few of them: GDS sets the pace.
ROOTS = [
    "org.neo4j:neo4j:2026.01.4",
    "org.neo4j.client:neo4j-browser:5.24.0",
    *(f"org.neo4j.gds:{module}:2.26.0" for module in GDS_MODULES.split()),
]
LOCK = Path(__file__).parents[1] / "src" / "wngraph" / "server" / "jars.lock"


def main() -> None:
    lines = set()
    for jar in jgo.resolve("+".join(ROOTS)):
        if jar.artifactId.endswith("-bom"):  # A list of versions, which has no jar.
            continue
        coordinate = ":".join(
            filter(None, [jar.groupId, jar.artifactId, jar.version, jar.classifier])
        )
        lines.add(f"{coordinate} {hashlib.sha256(jar.resolve().read_bytes()).hexdigest()}\n")
    LOCK.write_text("".join(sorted(lines)), encoding="utf-8")


if __name__ == "__main__":
    main()
