MATCH (word)-[link:{{type}} {run: $run}]->(synset)
WHERE link.confidence >= $least AND coalesce(link.review, '') <> 'reject'
RETURN collect([
  synset.id, word.name, link.confidence, synset.name, coalesce(synset.gloss, ''),
  coalesce(link.evidence, []) + CASE WHEN link.review IS NULL THEN [] ELSE ['review'] END
])
