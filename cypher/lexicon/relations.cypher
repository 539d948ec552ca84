MATCH (start:Synset)-[relation:{{types}}]->(end:Synset)
WHERE relation.source = start.source
RETURN collect([start.id, type(relation), end.id])
