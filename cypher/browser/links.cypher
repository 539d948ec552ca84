// What a word's senses are tied to: Wikipages, after `wngraph link`, and other graphs.
// :param {word: 'water', lang: ''}
WITH trim($word) AS asked, trim($lang) AS lang
OPTIONAL CALL (asked, lang) {
  MATCH (word:Word) WHERE word.key IN [asked, toLower(asked)] OR word.name = asked
  WITH word WHERE lang IN ['', word.lang]
  MATCH (word)-[sense:SENSE|MAPPED_TO]->(synset)
  MATCH (synset)<-[link:ABOUT|MATCHES]-(other)
  RETURN word, sense, synset, link, other LIMIT 20
}
RETURN CASE WHEN link IS NULL
  THEN 'No sense of “' || asked || '” is tied to anything. Load links, or Wikipages and run `wngraph link`.'
END AS note, word, sense, synset, link, other
