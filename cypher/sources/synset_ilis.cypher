MATCH (synset:Synset)
WHERE synset.source IS NOT NULL
RETURN collect([synset.id, synset.ili])
