"""One module a format, from a file to typed records. Nothing here knows of Neo4j."""
