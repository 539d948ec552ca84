"""Filling the managed database with Neo4j's offline importer."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from wngraph.server import admin, settings
from wngraph.server.managed import ManagedServer

ARRAY_SEPARATOR = "\x1f"
DATABASE = Path("data", "databases", "neo4j")


def replace_database(
    server: ManagedServer,
    folder: Path,
    nodes: Sequence[tuple[str, str]],
    relationships: Mapping[str, str],
) -> None:
    """Import the CSV files in `folder`, given by label and by type, and restart on the result.

    Their ids are the nodes' numbers in the store. The import builds a database of its own, so one
    that fails leaves the server's untouched.
    """
    settings.write_configuration(folder)
    admin.run(
        folder,
        [
            *("database", "import", "full", "neo4j"),
            *(f"--nodes={label}=./{name}" for label, name in nodes),
            *(f"--relationships={kind}=./{name}" for kind, name in relationships.items()),
            f"--array-delimiter=U+{ord(ARRAY_SEPARATOR):04X}",
            "--id-type=actual",
            "--disable-instrumentation",
            "--multiline-fields=true",
            "--ignore-empty-strings=true",
            "--bad-tolerance=0",
            "--read-buffer-size=16m",
            f"--max-off-heap-memory={settings.import_memory_mb()}m",
        ],
        "import the sources",
    )
    adopt_database(server, folder)


def adopt_database(server: ManagedServer, folder: Path) -> None:
    """Restart the server on the database that the admin tool made in `folder`."""
    with server.lock():
        server.stop()
        server.keep_older_store()
        if (server.folder / DATABASE).exists():
            (server.folder / DATABASE).rename(folder / "replaced")
        server.folder.mkdir(mode=0o700, exist_ok=True)
        (server.folder / DATABASE).parent.mkdir(parents=True, exist_ok=True)
        (folder / DATABASE).rename(server.folder / DATABASE)
        server.start()
