MATCH (source:Source)
WHERE source.state IS NOT NULL AND source.id = source.name
RETURN properties(source)
ORDER BY source.name
