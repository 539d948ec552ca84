MATCH (synset:Synset)
WHERE synset.source IS NOT NULL
RETURN collect([
  synset.id, synset.name, coalesce(synset.gloss, ''), coalesce(synset.examples, []),
  coalesce(synset.lexfile, -1)
])
