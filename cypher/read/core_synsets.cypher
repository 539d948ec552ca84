MATCH (synset:Synset {core: true})
RETURN collect(synset.id)
