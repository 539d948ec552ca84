UNWIND $pages AS id
MATCH (:Wikipage {id: id})<-[:VERSION_OF]-(article {lang: $lang})
WHERE article.source IN $sources
WITH id, article ORDER BY article.id
WITH id, collect(article) AS articles
RETURN id, articles[0].name,
  reduce(names = [], a IN articles | names + coalesce(a.links, []) + coalesce(a.categories, []))
