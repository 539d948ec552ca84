// Doubt is nearness to the threshold. Use is how common both the word and the synset are.
CALL () {
  MATCH (word)-[link:MAPPED_TO {run: $run}]->(synset) RETURN word, link, synset
  UNION ALL
  MATCH (word)-[link:CANDIDATE_FOR {run: $run}]->(synset) RETURN word, link, synset
}
WITH word, link, synset
WHERE link.review IS NULL AND NOT 'wordnet' IN coalesce(link.evidence, [])
WITH synset, collect([word, link]) AS links
CALL (synset) {
  MATCH (synset)<-[sense:SENSE]-(english)
  WHERE sense.source = synset.source
  WITH english, sense ORDER BY sense.count DESC, english.name
  RETURN collect(english.name) AS english, sum(coalesce(sense.count, 0)) AS uses
}
UNWIND links AS pair
WITH synset, english, pair[0] AS word, pair[1] AS link,
  log(2 + uses + CASE WHEN synset.core THEN 20 ELSE 0 END) AS synset_use
WITH synset, english, word, link, synset_use * log(2 + COUNT { (word)-[:MEMBER_OF]->() })
  * (1.001 - abs(link.confidence - $threshold) / (1 - $threshold)) ^ 2 AS priority
ORDER BY priority DESC, word.name, synset.id
LIMIT $limit
RETURN word.name, synset.id, synset.name, coalesce(synset.gloss, ''), english, link.confidence,
  coalesce(link.evidence, []),
  coalesce(head([(synset)-[placed:HYPERNYM]->(above) WHERE placed.run = $run | above.name]), '')
