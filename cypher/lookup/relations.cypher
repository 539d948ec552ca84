UNWIND $synsets AS id
MATCH (:Synset {id: id})-[relation:{{types}}]-(:Synset)
RETURN DISTINCT startNode(relation).id, type(relation), endNode(relation).id
