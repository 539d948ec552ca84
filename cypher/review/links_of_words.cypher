MATCH (word:Word {lang: $lang} WHERE word.key IN $keys)-[link:MAPPED_TO|CANDIDATE_FOR]->(synset)
WHERE link.run = $run
RETURN collect([
  word.name, synset.id, CASE WHEN link.review IS NULL THEN link.confidence ELSE link.score END,
  coalesce(link.via, []), coalesce(link.evidence, []), coalesce(link.sets, [])
])
