MATCH (titles:Titles)-[:TITLES_OF]->(page:Wikipage)
WHERE NOT titles.source IN $sources
RETURN page.id, CASE titles.langs[0] WHEN 'en' THEN titles.name END, titles.qid
