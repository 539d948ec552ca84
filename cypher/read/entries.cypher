MATCH (word)-[link:MAPPED_TO {run: $run}]->(synset)
WHERE link.confidence >= $least
// One spelling may be two words: a noun, and one whose part of speech no dictionary gave.
WITH synset, word.name AS name, max(link.confidence) AS confidence
RETURN collect([synset.id, name, confidence, synset.name, coalesce(synset.gloss, '')])
