MATCH (word)-[sense:SENSE {source: $source}]->(synset)
RETURN collect([word.lang, word.key, word.name, synset.id, sense.rank, sense.count, sense.key])
