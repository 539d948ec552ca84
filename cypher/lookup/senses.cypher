MATCH (word:Word {key: $key, lang: $lang})-[link:SENSE|MAPPED_TO]->(synset)
WHERE type(link) = 'SENSE' OR link.run IN $runs
WITH word, link, synset, CASE type(link) WHEN 'MAPPED_TO' THEN link.confidence END AS confidence
RETURN word.name, synset.id, synset.name, coalesce(synset.gloss, ''), synset.ili, confidence
ORDER BY confidence DESC, link.count IS NULL, link.count DESC, link.rank, synset.id
