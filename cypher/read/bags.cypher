UNWIND $pages AS id
MATCH (:Wikipage {id: id})<-[:VERSION_OF]-(article)
WHERE article.source IN $sources AND article.lang IN $languages AND article.lemmas IS NOT NULL
RETURN id, article.lang, article.lemmas, article.counts
ORDER BY article.lang, article.id
