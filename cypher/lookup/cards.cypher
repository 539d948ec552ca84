// What a reviewer needs to know a synset by.
UNWIND $synsets AS id
MATCH (synset:Synset|OwnSynset {id: id})
CALL (synset) {
  MATCH (synset)<-[sense:SENSE]-(word)
  WHERE word.lang <> $lang AND ($all_languages OR sense.source = synset.source)
  WITH word, sense ORDER BY coalesce(sense.count, 0) DESC, sense.rank, word.name
  RETURN collect([word.lang, word.name]) AS words
}
RETURN collect([
  id, synset.name, coalesce(synset.gloss, ''), coalesce(synset.examples, []), words,
  [(synset)-[up:HYPERNYM|INSTANCE_HYPERNYM]->(above) WHERE up.run IS NULL OR up.run = $run |
    [above.id, above.name, up.definition, up.lang, up.instance]],
  [(synset)<-[link:MAPPED_TO]-(word) WHERE link.run = $run | [link.confidence, word.name]]
])
