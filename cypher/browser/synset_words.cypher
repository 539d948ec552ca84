// One synset, with a word for it in each language.
// :param {synset: 'dog.n.01'}
MATCH (synset:Synset {name: trim($synset)})<-[link:SENSE|MAPPED_TO]-(word)
WITH synset, word, link ORDER BY link.confidence DESC, word.name
WITH synset, word.lang AS lang, collect([word, link])[0] AS best LIMIT 35
RETURN synset, best
