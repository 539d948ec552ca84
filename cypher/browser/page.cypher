// A Wikipage with its articles, the synset that it is ABOUT, and its strongest synsets.
// :param {page: 'River'}
MATCH (page:Wikipage {name: trim($page)})
WITH page LIMIT 1
RETURN page,
  [(page)<-[version:VERSION_OF]-(article) | [version, article]][..8] AS articles,
  [(page)-[link:ABOUT|MENTIONS]->(synset) | [link, synset]][..21] AS synsets
