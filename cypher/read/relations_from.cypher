UNWIND $synsets AS id
MATCH (start:Synset {id: id})-[relation:{{types}}]->(end:Synset)
WHERE relation.source = start.source
RETURN collect([id, type(relation), end.id])
