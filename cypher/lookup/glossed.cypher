// The language's words that a dictionary gives for some English ones.
UNWIND $keys AS key
MATCH (:Word {key: key, lang: 'en'})-[:MEMBER_OF]->(table)
WHERE table.source IN $sources AND coalesce(table.lang, $lang) = $lang
MATCH (table)<-[:MEMBER_OF]-(word) WHERE word.lang = $lang
WITH DISTINCT word.name AS name LIMIT $limit
RETURN collect(name)
