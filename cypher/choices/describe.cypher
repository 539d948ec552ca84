UNWIND $synsets AS id
MATCH (synset:Synset {id: id})
RETURN synset.id, synset.name, coalesce(synset.gloss, '')
