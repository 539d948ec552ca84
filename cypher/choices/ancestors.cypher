UNWIND $synsets AS id
MATCH (:Synset {id: id})-[:HYPERNYM|INSTANCE_HYPERNYM*0..]->(ancestor:Synset)
RETURN DISTINCT ancestor.id, ancestor.name, coalesce(ancestor.gloss, '')
