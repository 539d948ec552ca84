MATCH (article:Article {lang: $lang})
WHERE article.source IN $sources AND article.text IS NOT NULL
WITH article ORDER BY article.id
RETURN collect(article.id)
