// Only the hypernym of a language's own synset names a run.
UNWIND $synsets AS id
MATCH (:Synset|OwnSynset {id: id})-[relation:{{types}}]-(:Synset|OwnSynset)
WHERE relation.run IS NULL OR (relation.run IN $runs AND startNode(relation).lang = $lang)
RETURN DISTINCT startNode(relation).id, type(relation), endNode(relation).id
