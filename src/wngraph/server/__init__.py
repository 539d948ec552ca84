"""The managed Neo4j: its jars, settings, process and offline importer."""
