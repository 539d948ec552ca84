MATCH (own:OwnSynset)-[placed:HYPERNYM]->(hypernym)
WHERE placed.run = $run
RETURN own.id, own.name, placed.definition, placed.lang, hypernym.id, placed.confidence,
  placed.instance
ORDER BY own.id
