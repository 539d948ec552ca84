// A sandboxed plugin is listed like a working one, so this calls it.
CALL gds.graph.exists('wngraph') YIELD exists
RETURN gds.version()
