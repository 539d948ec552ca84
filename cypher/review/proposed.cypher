// The links that the mapping itself accepted, with its own confidence, whatever reviewers made of them.
CALL () {
  MATCH (word)-[link:MAPPED_TO {run: $run}]->(synset) RETURN word, link, synset
  UNION ALL
  MATCH (word)-[link:CANDIDATE_FOR {run: $run}]->(synset) WHERE link.review IS NOT NULL
  RETURN word, link, synset
}
WITH word, link, synset, CASE WHEN link.review IS NULL THEN link.confidence ELSE link.score END AS score
WHERE score >= $threshold AND NOT $known IN coalesce(link.evidence, [])
RETURN collect([word.name, word.key, synset.id, score, coalesce(link.evidence, [])])
