MATCH (titles:Titles)-[:TITLES_OF]->(page)
WHERE $first <= titles.id < $end
RETURN collect([page.id, titles.langs, titles.titles])
