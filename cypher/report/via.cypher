// The English translations that each link's synset shares with its word.
MATCH (word)-[link:{{type}} {run: $run}]->(synset)
WHERE link.via IS NOT NULL AND link.confidence >= $least
RETURN collect([synset.id, word.name, link.via])
