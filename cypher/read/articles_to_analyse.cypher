// Only a page with English text is disambiguated.
MATCH (article:Article {lang: $lang})-[:VERSION_OF]->(page)
WHERE article.source IN $sources AND coalesce(article.analysis, '') <> $analysis
  AND article.text IS NOT NULL
  AND EXISTS {
    (english)-[:VERSION_OF]->(page)
    WHERE english.lang = 'en' AND english.source IN $sources AND english.text IS NOT NULL
  }
RETURN collect(article.id)
