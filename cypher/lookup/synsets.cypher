UNWIND $synsets AS id
MATCH (synset:Synset|OwnSynset {id: id})
RETURN id, synset.name, coalesce(synset.gloss, ''), [
  (synset)<-[link:SENSE|MAPPED_TO]-(word)
  WHERE word.lang = $lang AND (type(link) = 'SENSE' OR link.run IN $runs) |
  [word.id, word.name, type(link), coalesce(link.confidence, 1.0)]
]
