MERGE (source:Source {id: $source.name})
SET source += $source
