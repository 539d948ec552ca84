MATCH (article:Article {lang: $lang})-[:VERSION_OF]->(page)
WHERE article.source IN $sources AND article.text IS NOT NULL
WITH page, min(article.id) AS place
ORDER BY place
RETURN collect(page.id)
