MATCH (word)-[sense:SENSE {source: $source}]->(synset)
RETURN collect(word.lang + $separator + word.key + $separator + word.name), collect(synset.id),
  collect(coalesce(sense.rank, 0)), collect(coalesce(sense.count, 0)),
  collect(coalesce(sense.key, '')), collect(1.0)
