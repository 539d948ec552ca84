"""Rewrite src/wngraph/server/jars.lock. Run it after changing a version below.

Resolving the dependencies takes minutes, so it is done here and not on users' machines.
"""

import hashlib
from pathlib import Path

import jgo

GDS_MODULES = "proc opengds-extension open-write-services proc-sysinfo open-model-catalog"
ROOTS = [
    "org.neo4j:neo4j:5.26.30",
    "org.neo4j.client:neo4j-browser:5.24.0",
    *(f"org.neo4j.gds:{module}:2.13.9" for module in GDS_MODULES.split()),
]
LOCK = Path(__file__).parents[1] / "src" / "wngraph" / "server" / "jars.lock"


def main() -> None:
    lines = set()
    for jar in jgo.resolve("+".join(ROOTS)):
        coordinate = ":".join(
            filter(None, [jar.groupId, jar.artifactId, jar.version, jar.classifier])
        )
        lines.add(f"{coordinate} {hashlib.sha256(jar.resolve().read_bytes()).hexdigest()}\n")
    LOCK.write_text("".join(sorted(lines)), encoding="utf-8")


if __name__ == "__main__":
    main()
