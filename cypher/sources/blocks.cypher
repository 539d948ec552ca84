// An older wngraph replaces a source and leaves its digests, so they say what they are of.
OPTIONAL MATCH (source:Source {id: $name})
RETURN CASE source.blocks_of WHEN source.fingerprint THEN source.blocks ELSE [] END
