MATCH (word)-[sense:SENSE {source: $source}]->(synset)
WHERE word.lang = 'en'
RETURN collect([synset.id, word.name, coalesce(sense.rank, 0)])
