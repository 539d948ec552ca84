"""From source files to the graph: read and check everything first, then write."""
