MATCH (own:Word {key: $key, lang: $lang} WHERE own.name IN $words)-[link:MAPPED_TO|CANDIDATE_FOR]->(synset)
WHERE link.run = $run
RETURN synset.id AS synset, synset.name AS name, coalesce(synset.gloss, '') AS gloss,
  type(link) = 'MAPPED_TO' AS accepted, link.confidence AS confidence, link.review AS review,
  coalesce(link.evidence, []) AS kinds, coalesce(link.strengths, []) AS strengths,
  head([(synset)-[placed:HYPERNYM]->(above) WHERE placed.run = $run | above.name]) AS hypernym
ORDER BY confidence DESC, synset
