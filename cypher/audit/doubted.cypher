MATCH (word)-[link:MAPPED_TO {run: $run}]->(synset)
WHERE link.doubt IS NOT NULL AND link.review IS NULL
WITH word, link, synset ORDER BY link.doubt DESC, word.name, synset.id LIMIT $limit
OPTIONAL MATCH (better:Synset {id: link.better})
CALL (synset) {
  MATCH (synset)<-[sense:SENSE]-(english)
  WHERE sense.source = synset.source
  WITH english ORDER BY sense.count DESC, english.name
  RETURN collect(english.name) AS english
}
WITH word, link, synset, better, english ORDER BY link.doubt DESC, word.name, synset.id
RETURN word.name, synset.id, synset.name, coalesce(synset.gloss, ''), english, link.support,
  better.id, better.name, better.gloss, link.better_support,
  coalesce(head([(word)-[rival:MAPPED_TO|CANDIDATE_FOR]->(better) WHERE rival.run = $run | rival.evidence]), [])
