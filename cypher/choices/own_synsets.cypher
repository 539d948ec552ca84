MATCH (own:OwnSynset)-[placed:HYPERNYM]->(hypernym)
WHERE placed.run = $run
RETURN own.id, own.name, placed.definition, hypernym.id, placed.confidence
ORDER BY own.id
