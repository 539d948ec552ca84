UNWIND $names AS name
CALL (name) {
  MATCH (synset:Synset {id: name}) RETURN synset
  UNION
  MATCH (synset:Synset {name: name}) RETURN synset
  UNION
  MATCH (synset:OwnSynset {id: name}) RETURN synset
}
RETURN name, synset.id, synset.name, coalesce(synset.gloss, '')
