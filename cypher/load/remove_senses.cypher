// A word goes with its last source, unless a mapping or a user has linked something to it.
MATCH (word:Word)-[sense:SENSE {source: $source}]->()
WITH word, sense LIMIT $limit
DELETE sense
WITH DISTINCT word
CALL (word) {
  WITH word WHERE NOT EXISTS { (word)--() }
  DETACH DELETE word
}
RETURN count(*)
