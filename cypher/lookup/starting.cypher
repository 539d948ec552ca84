// A word's id is its language, part of speech and spelling, so its index finds those that start alike.
UNWIND $starts AS start
CALL (start) {
  MATCH (word:Word) WHERE word.id STARTS WITH start AND EXISTS { (word)--() }
  RETURN word ORDER BY word.id LIMIT $limit
}
RETURN collect(DISTINCT word.name)
