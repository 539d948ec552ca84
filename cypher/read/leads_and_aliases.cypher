MATCH (article:Article)-[:VERSION_OF]->(page)
WHERE article.source IN $sources AND (article.lang = 'en' OR article.aliases IS NOT NULL)
WITH page, article ORDER BY article.id
RETURN page.id, article.lang, coalesce(article.aliases, []),
  CASE article.lang WHEN 'en' THEN left(article.text, $characters) END
