UNWIND $articles AS id
MATCH (article:Article {id: id})
RETURN id, article.name, article.text
