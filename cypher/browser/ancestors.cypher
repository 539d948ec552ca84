// The chains of hypernyms from a word's first senses up to the top of WordNet.
// :param {word: 'water', lang: ''}
WITH trim($word) AS asked, trim($lang) AS lang
MATCH (word:Word) WHERE word.key IN [asked, toLower(asked)] OR word.name = asked
WITH word WHERE lang IN ['', word.lang]
MATCH (word)-[link:SENSE|MAPPED_TO]->(synset)
WITH word, link, synset ORDER BY link.confidence DESC, coalesce(link.count, 0) DESC LIMIT 2
MATCH path = (synset)-[:HYPERNYM|INSTANCE_HYPERNYM*0..20]->(top)
WHERE NOT EXISTS { (top)-[:HYPERNYM|INSTANCE_HYPERNYM]->() }
RETURN word, link, path LIMIT 3
