// Doubt is nearness to the threshold. Use is how common both the word and the synset are.
// A decided link keeps the place that the mapping's own confidence gave it.
CALL () {
  MATCH (word)-[link:MAPPED_TO {run: $run}]->(synset) RETURN word, link, synset
  UNION ALL
  MATCH (word)-[link:CANDIDATE_FOR {run: $run}]->(synset) RETURN word, link, synset
}
WITH word, link, synset, CASE WHEN link.review IS NULL THEN link.confidence ELSE link.score END AS score
WHERE score IS NOT NULL AND NOT $known IN coalesce(link.evidence, [])
WITH synset, collect([word, score]) AS links
CALL (synset) {
  MATCH (synset)<-[sense:SENSE]-()
  WHERE sense.source = synset.source
  RETURN sum(coalesce(sense.count, 0)) AS uses
}
UNWIND links AS pair
WITH synset, pair[0] AS word, pair[1] AS score,
  log(2 + uses + CASE WHEN synset.core THEN 20 ELSE 0 END) AS synset_use
WITH synset, word, score, synset_use * log(2 + COUNT { (word)-[:MEMBER_OF]->() })
  * (1.001 - abs(score - $threshold) / (1 - $threshold)) ^ 2 AS priority
ORDER BY priority DESC, word.name, synset.id
RETURN collect([word.name, synset.id, score])
