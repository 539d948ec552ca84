// A Wikipage with its articles, the synset that it is ABOUT, and its strongest synsets.
// :param {page: 'River'}
WITH trim($page) AS title
OPTIONAL CALL (title) {
  MATCH (page:Wikipage {name: title})
  WITH page LIMIT 1
  RETURN page,
    [(page)<-[version:VERSION_OF]-(article) | [version, article]][..8] AS articles,
    [(page)-[link:ABOUT|MENTIONS]->(synset) | [link, synset]][..21] AS synsets
}
RETURN CASE WHEN page IS NULL
  THEN 'No loaded Wikipage has the title “' || title || '”.'
END AS note, page, articles, synsets
