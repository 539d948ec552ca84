UNWIND $rows AS row
MATCH (article:Article {id: row[0]})
SET article.lemmas = row[1], article.counts = row[2], article.analysis = $analysis
RETURN count(*)
