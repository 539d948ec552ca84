// Its ancestors, from the root down, by the shortest way.
MATCH path = (:Synset {id: $synset})-[:HYPERNYM|INSTANCE_HYPERNYM*0..30]->(root:Synset)
WHERE NOT EXISTS { (root)-[:HYPERNYM|INSTANCE_HYPERNYM]->() }
WITH [each IN reverse(nodes(path)) | each.id] AS ids ORDER BY size(ids), ids LIMIT 1
RETURN collect(ids)
