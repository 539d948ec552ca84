UNWIND $synsets AS id
MATCH (synset:Synset {id: id})
DETACH DELETE synset
