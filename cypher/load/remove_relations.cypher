MATCH (start:Synset)-[relation:{{types}}]->(:Synset)
WHERE relation.source = start.source
WITH relation LIMIT $limit
DELETE relation
RETURN count(*)
