// Up to eight senses of a word, each with a few of its words in other languages.
// :param {word: 'water', lang: ''}
WITH trim($word) AS asked, trim($lang) AS lang
MATCH (word:Word) WHERE word.key IN [asked, toLower(asked)] OR word.name = asked
WITH word WHERE lang IN ['', word.lang]
MATCH (word)-[own:SENSE|MAPPED_TO]->(synset)
WITH word, synset, own
ORDER BY word.name <> word.key, own.confidence DESC, coalesce(own.count, 0) DESC, own.rank
WITH synset, collect([word, own])[0] AS first LIMIT 8
CALL (synset, first) {
  OPTIONAL MATCH (synset)<-[link:SENSE|MAPPED_TO]-(other)
  WHERE other.lang <> first[0].lang
  WITH other, link ORDER BY other.lang <> 'en', coalesce(link.confidence, 0) DESC, other.name
  WITH other.lang AS lang, collect([other, link])[0] AS best
  RETURN collect(best)[..3] AS others
}
RETURN first, synset, others
