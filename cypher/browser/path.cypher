// The shortest path through WordNet between two words, of one language or of two.
// :param {word: 'water', lang: '', other: 'fish', otherLang: ''}
UNWIND [[trim($word), trim($lang)], [trim($other), trim($otherLang)]] AS side
WITH side[0] AS asked, side[1] AS lang
WITH asked, lang, COLLECT {
  MATCH (word:Word) WHERE (word.key IN [asked, toLower(asked)] OR word.name = asked)
    AND lang IN ['', word.lang]
  RETURN word
} AS words
WITH collect({asked: asked, lang: lang, isKnown: NOT isEmpty(words), links: COLLECT {
  UNWIND words AS word
  MATCH (word)-[link:SENSE|MAPPED_TO]->()
  RETURN link ORDER BY link.confidence DESC, coalesce(link.count, 0) DESC LIMIT 3
}}) AS sides
OPTIONAL CALL (sides) {
  UNWIND sides[0].links AS first
  UNWIND sides[1].links AS last
  WITH first, last, endNode(first) AS start, endNode(last) AS end
  MATCH path = shortestPath((start)-[
    :HYPERNYM|INSTANCE_HYPERNYM|PART_HOLONYM|MEMBER_HOLONYM|SUBSTANCE_HOLONYM|SIMILAR_TO|DERIVATION
    |PERTAINYM|ATTRIBUTE|ANTONYM|ENTAILS|CAUSES*0..12
  ]-(end))
  RETURN first, path, last ORDER BY length(path) LIMIT 1
}
WITH *, head([side IN sides WHERE isEmpty(side.links)]) AS lacking
RETURN CASE
  WHEN path IS NOT NULL THEN [synset IN nodes(path) | synset.name]
  WHEN lacking IS NULL
    THEN 'No path of 12 relations or fewer joins the first three senses of these words.'
  WHEN lacking.isKnown THEN '“' || lacking.asked || '” has no synset. The query `why` says why.'
  ELSE 'No source has the word “' || lacking.asked || '”'
    || CASE lacking.lang WHEN '' THEN '' ELSE ' in ' || lacking.lang END || '. Try its dictionary form.'
END AS steps, startNode(first) AS word, first, path, last, startNode(last) AS other
