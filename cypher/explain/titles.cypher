// The pages that have a title or an alias that starts like the word.
CALL () {
  MATCH (own:Titles)
  WHERE own.source IN $sources
  WITH own, own.langs AS langs, own.titles AS titles
  RETURN own, [i IN range(0, size(langs) - 1) WHERE langs[i] = $lang | titles[i]] AS names
  UNION ALL
  MATCH (own:Article {lang: $lang})
  WHERE own.source IN $sources AND own.aliases IS NOT NULL
  RETURN own, own.aliases AS names
}
WITH own, names
WHERE any(name IN names WHERE any(start IN $starts WHERE toLower(name) STARTS WITH start))
MATCH (own)-[:TITLES_OF|VERSION_OF]->(page)
RETURN page.name AS page, names, coalesce(own.titles, [page.name]) AS titles
