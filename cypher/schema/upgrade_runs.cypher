// Earlier runs did not record which sources they passed over, so only later ones count as new.
MATCH (run:Run)
WHERE run.slot IS NOT NULL
SET run.known_sources = COLLECT { MATCH (source:Source) RETURN source.name ORDER BY source.name }
